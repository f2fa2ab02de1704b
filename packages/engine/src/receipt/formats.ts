import { receiptText, type Bundle, type Receipt } from "@truegreen/core/internal";
import type { Formats } from "../formats/formats.js";
import { bundleText } from "./bundle.js";
import { receiptMarkdown } from "./receipt-markdown.js";
import { ctrf, junit } from "./test-reports.js";

export const receiptFormats: Formats<Receipt> = { text: receiptText, markdown: receiptMarkdown, ctrf, junit };

export const bundleFormats: Formats<Bundle> = { text: bundleText };
