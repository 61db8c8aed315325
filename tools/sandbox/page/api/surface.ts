// Compile-time only: `npm run typecheck` fails, naming the member, if the sandbox offers one that Foundry's types lack.
import type { ApplicationV2 } from "./applications/application.js";
import type { DialogV2 } from "./applications/dialog.js";
import type { DragDrop } from "./applications/drag-drop.js";
import type { FilePicker } from "./applications/file-picker.js";
import type { FrameParts } from "./applications/frame.js";
import type { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.js";
import type { Die, NumericTerm, OperatorTerm } from "./dice-terms.js";
import type { Item as OurItem } from "./documents/item.js";
import type { Scene as OurScene, TokenDocument as OurToken } from "./documents/scene.js";
import type { Color as OurColor } from "./documents/user.js";
import type { Globals as Ours } from "./globals.js";

/** `keyof` leaves out protected members, but a type that has one is not assignable to a type that forbids it. */
type Undeclared<Offered, Declared> = {
  [Key in keyof Offered & string]-?: Key extends keyof Declared
    ? never
    : Declared extends Partial<Record<Key, never>> & { valueOf(): unknown }
      ? Key
      : never;
}[keyof Offered & string];

type None<Names extends never> = Names;

type Api = typeof foundry.applications.api;
type OurGame = Ours["game"];
type OurMixed = ReturnType<typeof HandlebarsApplicationMixin>;
type Mixed = foundry.applications.api.HandlebarsApplicationMixin.Mix<Api["ApplicationV2"]>;

export type Checked = [
  // @ts-expect-error The check itself must be able to fail.
  None<Undeclared<{ invented: true }, foundry.applications.api.ApplicationV2>>,

  None<Undeclared<Ours["Hooks"], typeof Hooks>>,
  None<Undeclared<Ours["CONST"], typeof CONST>>,
  None<Undeclared<Ours["CONFIG"], typeof CONFIG>>,
  None<Undeclared<Ours["CONFIG"]["Dice"], typeof CONFIG.Dice>>,

  None<Undeclared<OurGame, ReadyGame>>,
  None<Undeclared<OurGame["i18n"], ReadyGame["i18n"]>>,
  None<Undeclared<OurGame["audio"], ReadyGame["audio"]>>,
  None<Undeclared<OurGame["clipboard"], ReadyGame["clipboard"]>>,
  None<Undeclared<OurGame["keybindings"], ReadyGame["keybindings"]>>,
  None<Undeclared<Ours["CONFIG"]["TextEditor"], typeof CONFIG.TextEditor>>,
  None<Undeclared<Ours["foundry"]["audio"]["AudioHelper"], typeof foundry.audio.AudioHelper>>,
  None<Undeclared<OurGame["settings"], ReadyGame["settings"]>>,
  None<Undeclared<OurGame["socket"], ReadyGame["socket"]>>,
  None<Undeclared<OurGame["time"], ReadyGame["time"]>>,
  None<Undeclared<OurGame["time"]["calendar"], ReadyGame["time"]["calendar"]>>,
  None<Undeclared<OurGame["world"], ReadyGame["world"]>>,
  None<Undeclared<OurGame["system"], ReadyGame["system"]>>,
  None<Undeclared<OurGame["release"], ReadyGame["release"]>>,
  None<Undeclared<OurGame["modules"]["contents"][number], foundry.packages.Module>>,
  None<Undeclared<NonNullable<OurGame["users"]>, ReadyGame["users"]>>,
  None<Undeclared<NonNullable<OurGame["actors"]>, ReadyGame["actors"]>>,
  None<Undeclared<NonNullable<OurGame["scenes"]>, ReadyGame["scenes"]>>,

  None<Undeclared<Ours["Actor"], typeof Actor>>,
  None<Undeclared<InstanceType<Ours["Actor"]>, Actor>>,
  None<Undeclared<Ours["ChatMessage"], typeof ChatMessage>>,
  None<Undeclared<InstanceType<Ours["ChatMessage"]>, ChatMessage>>,
  None<Undeclared<Ours["JournalEntry"], typeof JournalEntry>>,
  None<Undeclared<InstanceType<Ours["JournalEntry"]>, JournalEntry>>,
  None<Undeclared<InstanceType<Ours["User"]>, User>>,
  None<Undeclared<OurItem, Item>>,
  None<Undeclared<OurColor, Color>>,
  None<Undeclared<OurScene, Scene>>,
  None<Undeclared<OurToken, TokenDocument>>,

  None<Undeclared<Ours["Roll"], typeof Roll>>,
  None<Undeclared<InstanceType<Ours["Roll"]>, Roll>>,
  None<Undeclared<Die, foundry.dice.terms.Die>>,
  None<Undeclared<NumericTerm, foundry.dice.terms.NumericTerm>>,
  None<Undeclared<OperatorTerm, foundry.dice.terms.OperatorTerm>>,

  None<Undeclared<Ours["ui"], typeof ui>>,
  None<Undeclared<Ours["ui"]["notifications"], foundry.applications.ui.Notifications>>,
  None<Undeclared<Ours["ui"]["sidebar"], foundry.applications.sidebar.Sidebar>>,

  None<Undeclared<Ours["foundry"], typeof foundry>>,
  None<Undeclared<Ours["foundry"]["utils"], typeof foundry.utils>>,
  None<Undeclared<Ours["foundry"]["applications"], typeof foundry.applications>>,
  None<Undeclared<Ours["foundry"]["applications"]["api"], Api>>,
  None<Undeclared<Ours["foundry"]["applications"]["ux"], typeof foundry.applications.ux>>,
  None<Undeclared<Ours["foundry"]["applications"]["ux"]["TextEditor"], typeof foundry.applications.ux.TextEditor>>,
  None<Undeclared<Ours["foundry"]["applications"]["handlebars"], typeof foundry.applications.handlebars>>,
  None<Undeclared<typeof ApplicationV2, Api["ApplicationV2"]>>,
  None<Undeclared<ApplicationV2, foundry.applications.api.ApplicationV2>>,
  None<Undeclared<FrameParts, foundry.applications.api.ApplicationV2.Window>>,
  None<Undeclared<typeof DialogV2, Api["DialogV2"]>>,
  None<Undeclared<DialogV2, foundry.applications.api.DialogV2>>,
  None<Undeclared<typeof FilePicker, typeof foundry.applications.apps.FilePicker>>,
  None<Undeclared<FilePicker, foundry.applications.apps.FilePicker>>,
  None<Undeclared<typeof DragDrop, typeof foundry.applications.ux.DragDrop>>,
  None<Undeclared<DragDrop, foundry.applications.ux.DragDrop>>,
  None<Undeclared<OurMixed, Mixed>>,
  None<Undeclared<InstanceType<OurMixed>, InstanceType<Mixed>>>,
];
