import * as v from "valibot";
import type { BoardProps, Controls, Presenter } from "../../engine/contracts/game-ui.js";
import { showDice } from "../../foundry/integrations/dice-so-nice.js";
import { playSound } from "../../foundry/integrations/sounds.js";
import { recall, remember } from "../../foundry/ports/local-storage.js";
import { session } from "../../foundry/session.js";
import type { Table } from "../../table/model/table.js";
import { uiFor } from "../board/game-uis.js";
import { HintPanel } from "./context/hint-panel.js";

/** Local storage has, by table, the half-made move of the seat that was last played there. */
const STORAGE_KEY = "drafts";
const draftsSchema = v.fallback(v.record(v.string(), v.object({ owner: v.string(), draft: v.unknown() })), () => ({}));

function showCup(faces: number[]): void {
  const sides = faces.map(() => 6);
  if (!showDice(sides, faces, game.user.id)) playSound("dice");
}

/** What a window keeps for the seat that it plays in one match. */
export class SeatState {
  readonly seat: number | undefined;
  readonly presenter: Presenter;
  readonly hintPanel = new HintPanel();
  readonly #table: string;
  /** Names the match and the seat, so that a half-made move never carries over to another. */
  readonly #owner: string;

  constructor(table: Table, controls: Pick<Controls, "redraw" | "play">) {
    this.seat = session().client.seatPlayedAt(table);
    this.#table = table.id;
    this.#owner = ownerAt(table);
    const saved = v.parse(draftsSchema, recall(STORAGE_KEY))[table.id];
    const savedDraft = saved?.owner === this.#owner ? saved.draft : undefined;
    this.presenter = uiFor(table).presenter({ ...controls, showCup, savedDraft });
  }

  isFor(table: Table): boolean {
    return this.#owner === ownerAt(table);
  }

  pick(what: string, value: string, props: BoardProps): void {
    this.presenter.pick?.(what, value, props);
    const draft = this.presenter.draft?.();
    if (draft === undefined) return;
    const live = Object.entries(v.parse(draftsSchema, recall(STORAGE_KEY))).filter(([id]) => session().client.find(id));
    remember(STORAGE_KEY, { ...Object.fromEntries(live), [this.#table]: { owner: this.#owner, draft } });
  }
}

function ownerAt(table: Table): string {
  return `${table.matchId} ${session().client.seatPlayedAt(table)}`;
}
