import type { AnyObject } from "fvtt-types/utils";
import type { ChatDetail } from "./settings/settings.js";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface FlagConfig {
    Actor: { "tavern-gambit": { account?: string; gambler?: AnyObject; selfCheck?: string } };
    ChatMessage: {
      "tavern-gambit": {
        card?: string;
        highlights?: AnyObject;
        wording?: AnyObject;
        undone?: boolean;
        selfCheck?: string;
      };
    };
  }
}

declare global {
  interface SettingConfig {
    "tavern-gambit.chatDetail": ChatDetail;
    "tavern-gambit.npcPace": number;
    "tavern-gambit.startingChips": number;
    "tavern-gambit.checks": AnyObject;
    "tavern-gambit.checkModifiers": AnyObject;
    "tavern-gambit.coin": AnyObject;
    "tavern-gambit.selfCheck": AnyObject;
    "tavern-gambit.host": AnyObject;
    "tavern-gambit.tableTalk": boolean;
    "tavern-gambit.sounds": boolean;
    "tavern-gambit.savedTables": AnyObject;
    "tavern-gambit.games": AnyObject;
    "tavern-gambit.odds": boolean;
    "tavern-gambit.oddsFor": AnyObject;
    "tavern-gambit.ownDiceFor": AnyObject;
    "tavern-gambit.playerTables": boolean;
    "tavern-gambit.playerCoinStake": string;
    "tavern-gambit.playerChipStake": number;
    "tavern-gambit.ledger": AnyObject;
    "tavern-gambit.ledgerTotals": AnyObject;
    "tavern-gambit.coinages": AnyObject;
    "tavern-gambit.resultsPosted": AnyObject;
    "dice-so-nice.hideNpcRolls": boolean;
    "swade.wealthType": string;
    "swade.currencyName": string;
    [shard: `tavern-gambit.chips${number}`]: AnyObject;
    [page: `tavern-gambit.ledger${number}`]: AnyObject;
    [entry: `tavern-gambit.ledgerEntry${number}`]: AnyObject;
    [slot: `tavern-gambit.competition${number}`]: AnyObject;
    [tavern: `tavern-gambit.tavern${number}`]: AnyObject;
    [purses: `tavern-gambit.tavernPurses${number}`]: AnyObject;
    [table: `tavern-gambit.table${number}`]: AnyObject;
  }
}
