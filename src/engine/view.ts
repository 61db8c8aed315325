import { purseOf } from "./money.js";
import { gameOf } from "./registry.js";
import type { Move, OpenMatch, SeatView, View, Wait } from "./state.js";

export function waitingFor(match: OpenMatch): Wait {
  if (match.outcome) return { kind: "over", winners: [...match.outcome.winners] };
  const wait = gameOf(match).waitingFor(match);
  return wait.kind === "dice" ? { ...wait, secret: wait.secret ?? false, seat: wait.seat ?? null } : wait;
}

export function isWaitingOn(wait: Wait, viewer: View["viewer"]): boolean {
  return wait.kind === "moves" && typeof viewer === "number" && wait.seats.includes(viewer);
}

/** Whether the game itself times the move that it waits for. */
export function isRacing(wait: Wait): boolean {
  return wait.kind === "moves" && wait.fallback?.milliseconds !== undefined;
}

/** Builds a view from what is public and what the viewer holds. It shares its parts with the match. */
export function composeView<Viewer extends View["viewer"]>(
  match: OpenMatch,
  viewer: Viewer,
  own: unknown,
): View & { viewer: Viewer } {
  return {
    game: match.game,
    ...(match.recipe && { recipe: match.recipe }),
    viewer,
    seats: match.seats,
    stake: match.stake,
    options: match.options,
    wait: waitingFor(match),
    board: match.board,
    own,
    scores: gameOf(match).scores(match),
    purses: match.brought.map((brought, seat) => (brought === null ? null : purseOf(match, seat))),
    net: match.net,
    pot: match.pot,
    house: match.house,
    ...(match.houseBrought !== undefined && { housePurse: match.houseBrought + match.house }),
    events: match.events,
  };
}

export function isSeatView<O, Board, Own>(view: View<O, Board, Own>): view is SeatView<O, Board, Own> {
  return typeof view.viewer === "number";
}

/** The viewer's legal moves, which follow from the view alone. */
export function movesIn(view: View): Move[] {
  return isSeatView(view) && isWaitingOn(view.wait, view.viewer) ? gameOf(view).moves(view) : [];
}
