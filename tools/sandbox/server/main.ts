import { fileURLToPath } from "node:url";
import { readOptions } from "./options.js";
import { startServer } from "./server.js";

type Environment = Record<string, string | undefined>;
type Order = { userId: string; delay: number } | { actor: string; after: number | null } | { reopen: Environment };

const PAGE_DIR = fileURLToPath(new URL("../page", import.meta.url));

try {
  const options = readOptions(process.env);
  let server = await startServer(options, PAGE_DIR);
  console.log(`The sandbox is imitating Foundry ${options.generation} at ${server.url}`);
  console.log("Join as Gamemaster, and open a second tab to join as a player. Ctrl+C stops it.");

  // The browser tests fork this program and steer it over the IPC channel.
  if (process.send) {
    process.on("message", async (order: Order) => {
      if ("reopen" in order) {
        await server.close();
        server = await startServer(readOptions(order.reopen), PAGE_DIR);
      } else if ("delay" in order) server.hub.setDelay(order.userId, order.delay);
      else server.hub.refuseWrites(order.actor, order.after);
      process.send?.({ url: server.url });
    });
    process.on("disconnect", () => process.exit());
    process.send({ url: server.url });
  }
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(code === "EADDRINUSE" ? `${message}. Choose another port, as in: PORT=30001 npm start` : message);
  process.exit(1);
}
