import type { HostPorts } from "../../table/ports.js";
import type { Line } from "../line.js";
import { createActor } from "./actors.js";
import { card, roll } from "./chat.js";
import { diceSoNice } from "./dice-so-nice.js";
import { item } from "./item.js";
import { moneyLines } from "./money.js";
import { setting } from "./setting.js";
import { skillLines } from "./skills.js";
import { socketLines } from "./sockets.js";
import { templates } from "./templates.js";

const tableWindow: Line = {
  id: "window",
  needs: "templates",
  run: async () => (await import("./table-window.js")).tryTableWindow(),
};

/** The lines of one run, in the order of the report. */
export function createLines(ports: HostPorts): Line[] {
  let created: Promise<Actor.Implementation> | undefined;
  const sharedActor = (): Promise<Actor.Implementation> => (created ??= createActor());
  return [
    // First, because a run that is cut short is known by its setting.
    setting,
    templates,
    ...socketLines(),
    roll(ports.dice),
    card,
    tableWindow,
    { id: "actors", run: async () => void (await sharedActor()) },
    ...moneyLines(ports, sharedActor),
    ...skillLines(ports.checks, sharedActor),
    item(ports.items),
    diceSoNice,
  ];
}
