const WORDS = "TAVERN.higher-or-lower";
const SIDES = 8;
const FIRST_NUMBER = 4;
const PLAYER = 0;

/** One player calls whether a d8 will beat the last number. Each right call adds a stake to the prize. */
export function higherOrLower(kit) {
  /** Ends the match. The house takes the bet and pays the prize. */
  function settle(match, prize) {
    kit.transfer(match, "pot", "house", match.pot);
    kit.transfer(match, "house", PLAYER, prize);
    kit.finish(match);
  }

  function cashOut(match) {
    const coin = match.stake * match.board.wins;
    match.events.push({ key: `${WORDS}.Event.CashesOut`, args: { seat: PLAYER, coin } });
    settle(match, coin);
  }

  return {
    id: "higher-or-lower",
    version: 1,
    name: `${WORDS}.Name`,
    description: `${WORDS}.Description`,
    seats: { min: 1, max: 1 },
    pot: false,
    banked: true,
    mostLoss: ({ stake }) => stake,
    options: { rounds: kit.wholeNumber(3, 2, 5) },
    ui: { emblem: { sides: SIDES, face: FIRST_NUMBER } },

    setup: () => ({ number: FIRST_NUMBER, call: null, wins: 0 }),

    waitingFor: ({ board }) =>
      board.call ? { kind: "dice", sides: [SIDES], seat: PLAYER } : { kind: "moves", seats: [PLAYER] },

    moves(view) {
      const { number, wins } = view.board;
      const moves = [];
      if (number < SIDES) moves.push({ type: "higher", than: number });
      if (number > 1) moves.push({ type: "lower", than: number });
      if (wins > 0) moves.push({ type: "cashOut", coin: view.stake * wins });
      return moves;
    },

    play(match, seat, move) {
      if (move.type === "cashOut") return cashOut(match);
      if (match.board.wins === 0) kit.transfer(match, seat, "pot", match.stake);
      match.board.call = move.type;
    },

    roll(match, [face]) {
      const { board } = match;
      const isRight = board.call === "higher" ? face > board.number : face < board.number;
      match.events.push({
        key: `${WORDS}.Event.${isRight ? "Right" : "Wrong"}`,
        args: { seat: PLAYER, number: board.number },
        dice: { sides: SIDES, faces: [face] },
      });
      match.board = { number: face, call: null, wins: board.wins + (isRight ? 1 : 0) };
      if (!isRight) settle(match, 0);
      else if (match.board.wins === match.options.rounds) cashOut(match);
    },

    scores: ({ board }) => [board.wins],

    // If the GM ends the game early, the bet goes back to the player.
    openBets: ({ pot }) => [pot],
  };
}

// Node has no `Hooks`, and imports this file to audit the game.
globalThis.Hooks?.on("tavernGambit.registerGames", ({ register, kit }) => register(higherOrLower(kit)));
