import type { Store } from "../../table/ports.js";
import { saveSetting } from "../settings/save-setting.js";
import { storedValues } from "../settings/stored-values.js";

export const store: Store = { ...storedValues, write: saveSetting };
