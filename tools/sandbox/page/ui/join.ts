import type { JoinChoice } from "../../shared/protocol.js";
import { getRoute } from "../api/utils.js";
import { element } from "./dom.js";

/** Kept in session storage, so that each tab has its own login and keeps it through a reload. */
const LOGIN_KEY = "sandbox.userId";

/** `join?user=Alice` skips the form. */
async function askWhoIsJoining(): Promise<string> {
  const choices = (await (await fetch(getRoute("api/users"))).json()) as JoinChoice[];
  const named = choices.find(({ name }) => name === new URLSearchParams(location.search).get("user"));
  if (named) return named.id;
  const options = choices.map(({ id, name }) => element("option", { value: id }, name));
  const select = element("select", { name: "userid", autofocus: true }, ...options) as HTMLSelectElement;
  const form = element(
    "form",
    { id: "join-game", class: "standard-form" },
    element("h1", {}, "Sandbox"),
    element(
      "p",
      {},
      "A small imitation of Foundry VTT. Join as Gamemaster here, then open a second tab to join as a player.",
    ),
    element("label", {}, "Join as", select),
    element("button", { type: "submit", name: "join" }, "Join Game Session"),
  );
  document.body.append(form);
  await new Promise<void>((resolve) => {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      resolve();
    });
  });
  form.remove();
  return select.value;
}

export async function logIn(): Promise<string> {
  const remembered = location.pathname === getRoute("join") ? null : sessionStorage.getItem(LOGIN_KEY);
  const userId = remembered ?? (await askWhoIsJoining());
  sessionStorage.setItem(LOGIN_KEY, userId);
  history.replaceState(null, "", getRoute("game"));
  return userId;
}

export function logOut(): void {
  sessionStorage.removeItem(LOGIN_KEY);
  location.assign(getRoute("join"));
}
