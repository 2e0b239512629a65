/** Prints the stored bank: node tools/mountains/print-bank.js */

import { stdout } from "node:process";
import { bankParts } from "./bank.js";
import { bankText } from "./bank-text.js";

stdout.write(bankText(bankParts()));
