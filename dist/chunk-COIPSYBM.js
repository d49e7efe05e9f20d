import {
  EXIT,
  print
} from "./chunk-4VEKLLK6.js";
import {
  printBulletin
} from "./chunk-NSAZJECF.js";
import {
  terminalAudience
} from "./chunk-Q3BFFFWW.js";
import {
  parseOptions
} from "./chunk-NL2X6JDZ.js";
import {
  catchInterruption
} from "./chunk-ITQTUAJP.js";
import {
  Spool
} from "./chunk-3ZNNZKFQ.js";
import {
  DEFAULT_OUTPUT_DIR,
  optionsOf
} from "./chunk-I6LUPWDT.js";
import {
  Root
} from "./chunk-LV3CQKP4.js";
import {
  kebabCase
} from "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/cli/at-terminal.ts
function readFlags(command, flags, outputDir = DEFAULT_OUTPUT_DIR) {
  const mistakes = [];
  return { outputDir, ...parseOptions(optionsOf(command), (name) => flags[name], mistakes), mistakes };
}
var callerWith = (signal, audience) => ({
  root: new Root("."),
  signal,
  spool: new Spool(),
  audience
});
async function runAtTerminal(command, request) {
  var _stack = [];
  try {
    const interruption = __using(_stack, catchInterruption());
    const { signal } = interruption;
    const audience = terminalAudience({ detailed: request.printDetailedResults });
    const conclusion = await command(request, callerWith(signal, audience));
    const { results, outputDir } = conclusion;
    if (outputDir && results.cases.length > 0) print(`Reports are in ${outputDir}`);
    process.exitCode = EXIT[signal.aborted && !results.onBase ? "interrupted" : results.verdict];
    return { ...conclusion, interrupted: signal.aborted };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function inquireAtTerminal(command, request) {
  var _stack = [];
  try {
    const interruption = __using(_stack, catchInterruption());
    const { signal } = interruption;
    const audience = terminalAudience({ isMeasuring: true });
    const { bulletin, outputDir } = await command(request, callerWith(signal, audience));
    printBulletin(bulletin, audience);
    if (outputDir && bulletin.verdict !== "error") print(`Reports are in ${outputDir}`);
    process.exitCode = EXIT[signal.aborted ? "interrupted" : bulletin.verdict];
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}

// src/cli/flags.ts
import { InvalidArgumentError, Option } from "./vendor/commander.js";
function once(value, earlier) {
  if (earlier === void 0 || earlier === value) return value;
  throw new InvalidArgumentError(`It takes one value, and already has '${earlier}'.`);
}
function addFlags(command, user) {
  for (const [name, { value, description, adkFlag }] of Object.entries(optionsOf(user))) {
    const flags = [adkFlag, kebabCase(name)].flatMap((flag) => flag ? `--${flag}` : []);
    const option = new Option(flags.join(", ") + (value ? ` <${value}>` : ""), description);
    command.addOption(value ? option.argParser(once) : option);
  }
  return command;
}

export {
  readFlags,
  callerWith,
  runAtTerminal,
  inquireAtTerminal,
  once,
  addFlags
};
