import { draftOf, withPurses } from "../../engine/match.js";
import { gameOf } from "../../engine/registry.js";
import { checkStep } from "../../engine/validation/guard.js";
import type { Table } from "../../table/model/table.js";
import type { HostContext } from "../context.js";
import { pursesOf } from "../money/settlement.js";
import { pendingCommit, type PendingCommit } from "./pending-commit.js";

/** The match as it stands but for its secrets, if its game can go on so. No coin and no open throw is taken back. */
export function withSecretsLost(ctx: HostContext, table: Table): PendingCommit | undefined {
  const game = gameOf(table);
  if (!table.match || !game.loseSecrets) return undefined;
  const before = withPurses({ ...table.match, secrets: null }, pursesOf(ctx, table));
  const match = draftOf(before);
  game.loseSecrets(match);
  return pendingCommit(checkStep(before, match), [{ key: "TAVERN.Event.SecretsLost", highlight: true }]);
}
