/** The `tg-check-modifiers` partial, where a GM gives seats advantage or a modifier, and what a player is told of theirs. */
import * as v from "valibot";
import { changeSeatModifier, seatModifier } from "../../../foundry/checks/seat-modifiers.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { session } from "../../../foundry/session.js";
import { localize } from "../../../foundry/text/localize.js";
import { notify, splitAgainstEnrichers } from "../../../foundry/text/messages.js";
import { formatNumber } from "../../../foundry/text/numbers.js";
import type { Table } from "../../../table/model/table.js";
import { CHECK_MODES, MAX_BONUS, type CheckModifier } from "../../../table/roleplay/checks.js";

interface ModifierRow {
  id: string;
  index: number;
  name: string[];
  /** The name in one piece, as the label of the row's buttons. */
  label: string;
  mode: CheckModifier["mode"];
  bonus: string;
  isLowest: boolean;
  isHighest: boolean;
}

export interface CheckModifiersContext {
  /** For a GM. */
  rows: ModifierRow[] | false;
  /** Whole sentences about the viewer's own seat. */
  own: string[];
}

const signed = (bonus: number): string => (bonus < 0 ? "" : "+") + formatNumber(bonus);

function describeOwn(table: Table): string[] {
  const seat = table.seats[session().client.seatAt(table) ?? -1];
  if (!seat) return [];
  const { mode, bonus } = seatModifier({ table: table.id, seat: seat.id });
  return [
    ...(mode === "normal" ? [] : [localize(`TAVERN.Checks.Modifier.Own.${mode}`)]),
    ...(bonus === 0 ? [] : [localize("TAVERN.Checks.Modifier.Own.bonus", { bonus: signed(bonus) })]),
  ];
}

function describeRows(table: Table): ModifierRow[] {
  return table.seats.map(({ id, name }, index) => {
    const { mode, bonus } = seatModifier({ table: table.id, seat: id });
    const limits = { isLowest: bonus <= -MAX_BONUS, isHighest: bonus >= MAX_BONUS };
    return { id, index, name: splitAgainstEnrichers(name), label: name, mode, bonus: signed(bonus), ...limits };
  });
}

/** `undefined` at a table that makes no checks. */
export function describeCheckModifiers(table: Table): CheckModifiersContext | undefined {
  if (table.roleplay.cheats === 0 && !table.roleplay.reading) return undefined;
  return { rows: game.user.isGM && describeRows(table), own: describeOwn(table) };
}

/** A button either switches a mode on or off, or steps the bonus. */
export async function changeCheckModifier(table: Table, seat: string, { dataset }: HTMLElement): Promise<void> {
  const pressed = v.parse(v.optional(v.picklist(CHECK_MODES)), dataset.mode);
  const change = ({ mode, bonus }: CheckModifier): CheckModifier => ({
    mode: pressed === mode ? "normal" : (pressed ?? mode),
    bonus: bonus + Number(dataset.step ?? 0),
  });
  const openTables = session().client.tables.map(({ id }) => id);
  try {
    await changeSeatModifier({ table: table.id, seat }, change, openTables);
  } catch (error) {
    console.warn(`${MODULE_ID} |`, error);
    notify("warn", { key: "TAVERN.Checks.Modifier.NotSaved" });
  }
}
