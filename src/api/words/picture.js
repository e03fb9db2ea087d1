// The words inside exported pictures, for the page and the command.

import { picture as en } from "./picture-en.js";
import { picture as ko } from "./picture-ko.js";

export const PICTURE_WORDS = { en, ko };
