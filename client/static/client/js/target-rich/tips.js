// What a newcomer needs to be told, and when.

import { ofType } from "../match/options.js";
import { hunterCard, stageOf } from "./pieces.js";

export function tips(table) {
  const { state, options, mySeat } = table;
  const can = (type) => ofType(options, type).length > 0;
  const isMyTurn = can("end_turn");
  const partner = state.hunters.find(
    ({ seat, team }) => seat !== mySeat && team === state.hunters[mySeat - 1].team,
  );
  return {
    goal:
      can("move") &&
      `You are ${hunterCard(table, mySeat).name}, number ${mySeat}, and number ${partner.seat} is your partner. Knock out the other two to win. Tap a dot to move towards them.`,
    sigma:
      state.window &&
      can("play") &&
      "A green Sigma card is played in answer to what is happening. Tap it to read it, or pass and keep it.",
    strike:
      can("strike") &&
      "An enemy in a red sight is within your range: tap them to strike. It is free, once a turn, but you cannot move after it.",
    heal:
      can("heal") &&
      "Tap a Hunter with a green cross to heal them. It is free, and you can heal or strike once a turn.",
    cards:
      isMyTurn &&
      can("play") &&
      "Tap a card to read it. An outlined one can be played, for the Payments in its corner. You gain 1 Payment each turn.",
    ending:
      isMyTurn &&
      !can("move") &&
      "End your turn to draw a card. Until you do, or play a move marked with a lock, you can take everything back.",
    phases:
      can("move") &&
      state.round > 1 &&
      "A turn runs in the order shown at the top: move, a blue Alpha, strike or heal, a red Omega. Skip any, but you cannot go back.",
    reading:
      can("move") &&
      state.round > 2 &&
      `${stageOf(table).name} has rules of its own, which can help or hurt: scroll down to read them. Tap a Hunter’s name for their range and talent.`,
    time:
      isMyTurn &&
      state.last_round &&
      state.round >= state.last_round - 2 &&
      `The match ends after round ${state.last_round}. Then the team with more HP wins.`,
  };
}
