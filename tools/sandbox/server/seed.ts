import { mergeObject } from "../shared/objects.js";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../shared/permissions.js";
import { DEFAULT_PORTRAIT } from "../shared/protocol.js";
import type { ActorData, ItemData, TokenData, UserData, World } from "../shared/world.js";
import type { Belonging, Coins, GameSystem, Skills } from "../systems/game-system.js";

export const NO_COINS: Coins = { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 };

/** Sixteen characters, like Foundry's ids, but the same in every world. */
const fixedId = (kind: string, name: string): string => (kind + name.replace(/\W/g, "")).padEnd(16, "0").slice(0, 16);

const SKILLS: Record<string, Skills> = {
  "Aria Thornwood": { sleight: 7, perception: 5, insight: 2, deception: 3 },
  "Borin Ironfoot": { sleight: -1, perception: 3, insight: 4, deception: 0 },
  "Cinder Vale": { sleight: 2, perception: 1, insight: 5, deception: 6 },
  "Marta the Innkeeper": { sleight: 1, perception: 4, insight: 6, deception: 2 },
  "One-Eyed Jory": { sleight: 6, perception: -1, insight: 1, deception: 4 },
  "Lady Sable": { sleight: 3, perception: 2, insight: 4, deception: 7 },
  "Town Guard": { sleight: 0, perception: 2, insight: 0, deception: 0 },
};

const BELONGINGS: Record<string, Belonging[]> = {
  "Aria Thornwood": [
    { name: "Silver Dagger", kind: "weapon" },
    { name: "Moonstone", kind: "valuable", quantity: 3 },
  ],
  "Borin Ironfoot": [
    { name: "Warhammer", kind: "weapon" },
    { name: "Signet Ring", kind: "valuable" },
  ],
  "Cinder Vale": [
    { name: "Brass Spyglass", kind: "valuable" },
    { name: "Ember Ward", kind: "spell" },
  ],
};

function equip(actor: ActorData, system: GameSystem): ActorData {
  const skills = SKILLS[actor.name];
  const belongings = (BELONGINGS[actor.name] ?? []).flatMap((belonging): ItemData[] => {
    const item = system.belonging?.(belonging);
    return item ? [{ _id: fixedId("item", belonging.name), name: belonging.name, flags: {}, ...item }] : [];
  });
  return mergeObject(actor, { ...(skills && system.skills(skills)), items: [...(actor.items ?? []), ...belongings] });
}

export function seedWorld(system: GameSystem): World {
  const actor = (name: string, portrait: string, coins: Partial<Coins>, player?: string): ActorData =>
    mergeObject(
      {
        _id: fixedId("actor", name),
        name,
        type: player ? system.actorTypes.character : system.actorTypes.npc,
        img: `portraits/${portrait}.svg`,
        system: {},
        flags: {},
        ownership: {
          default: OWNERSHIP_LEVELS.NONE,
          ...(player && { [fixedId("user", player)]: OWNERSHIP_LEVELS.OWNER }),
        },
      },
      system.purse({ ...NO_COINS, ...coins }),
    );
  const actors = [
    actor("Aria Thornwood", "ranger", { gp: 25, sp: 14, cp: 30 }, "Alice"),
    actor("Borin Ironfoot", "dwarf", { pp: 1, gp: 12, sp: 8, cp: 5 }, "Bram"),
    actor("Cinder Vale", "mage", { gp: 18, ep: 2, sp: 20, cp: 11 }, "Cora"),
    actor("Marta the Innkeeper", "innkeeper", { gp: 60, sp: 85, cp: 140 }),
    actor("One-Eyed Jory", "sailor", { gp: 9, sp: 31, cp: 12 }),
    actor("Lady Sable", "noble", { pp: 12, gp: 150 }),
    actor("Town Guard", "guard", { gp: 3, sp: 12, cp: 20 }),
  ].map((seeded) => equip(seeded, system));

  const user = (name: string, role: number, color: string): UserData => {
    const _id = fixedId("user", name);
    const character = actors.find(({ ownership }) => _id in ownership)?._id ?? null;
    return { _id, name, role, color, character, avatar: DEFAULT_PORTRAIT, flags: {} };
  };
  const guardToken = (name: string): TokenData => ({
    _id: fixedId("token", name),
    name,
    actorId: fixedId("actor", "Town Guard"),
    actorLink: false,
    delta: {},
  });

  return {
    User: [
      user("Gamemaster", USER_ROLES.GAMEMASTER, "#e0a63c"),
      user("Assistant", USER_ROLES.ASSISTANT, "#b48ad6"),
      user("Alice", USER_ROLES.PLAYER, "#62b96b"),
      user("Bram", USER_ROLES.PLAYER, "#d9704a"),
      user("Cora", USER_ROLES.PLAYER, "#5aa5e0"),
      user("Dev", USER_ROLES.PLAYER, "#d66fa0"),
    ],
    Actor: actors,
    Scene: [
      {
        _id: fixedId("scene", "Taproom"),
        name: "Taproom",
        active: true,
        flags: {},
        tokens: [guardToken("Gate Guard"), guardToken("Night Guard")],
      },
    ],
    ChatMessage: [],
    JournalEntry: [],
    Setting: [],
  };
}
