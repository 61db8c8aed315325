import { deepClone, isPlainObject, type Data } from "../../../shared/objects.js";
import type { FormDataExtended } from "./form-data.js";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
  zIndex?: number;
}

export interface HeaderControl {
  action: string;
  label: string;
  icon: string;
  visible?: boolean | (() => boolean);
}

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Configuration {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    controls: HeaderControl[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string | false; controls?: boolean; detached?: boolean; windowId?: string };
  parts?: string[];
}

export const BASE_OPTIONS: Omit<Configuration, "uniqueId"> = {
  id: "app-{id}",
  tag: "div",
  classes: [],
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** Arrays concatenate and objects merge. */
export function mergeOptions(target: Data, source: object): Data {
  for (const [key, value] of Object.entries(source)) {
    const present = target[key];
    if (Array.isArray(present) && Array.isArray(value)) present.push(...deepClone(value));
    else if (isPlainObject(present) && isPlainObject(value)) mergeOptions(present, value);
    else target[key] = deepClone(value);
  }
  return target;
}
