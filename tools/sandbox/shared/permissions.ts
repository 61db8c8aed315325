import type { PageOptions } from "./protocol.js";
import type { ActorData, UserData } from "./world.js";

export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export const isGM = (user: UserData): boolean => user.role >= USER_ROLES.ASSISTANT;

export function hasPermission(user: UserData, permission: string, options: PageOptions): boolean {
  const lowestRoles: Partial<Record<string, number>> = {
    ...USER_ROLES,
    ACTOR_CREATE: USER_ROLES.ASSISTANT,
    JOURNAL_CREATE: USER_ROLES.TRUSTED,
    MESSAGE_WHISPER: USER_ROLES.PLAYER,
    SETTINGS_MODIFY: options.assistantSettings ? USER_ROLES.ASSISTANT : USER_ROLES.GAMEMASTER,
  };
  const lowestRole = lowestRoles[permission];
  if (lowestRole === undefined) throw new Error(`The sandbox does not know the permission ${permission}.`);
  return user.role >= lowestRole;
}

export function ownershipLevel(user: UserData, actor: ActorData): number {
  if (isGM(user)) return OWNERSHIP_LEVELS.OWNER;
  return actor.ownership[user._id] ?? actor.ownership.default ?? OWNERSHIP_LEVELS.NONE;
}
