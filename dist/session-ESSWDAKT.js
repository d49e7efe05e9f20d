import {
  sessionsInFolder,
  toSession
} from "./chunk-WATPVQ5D.js";
import {
  appendUsable,
  flawIn
} from "./chunk-R3RLO46Q.js";
import {
  behaviourOf
} from "./chunk-CW6ZMVJN.js";
import "./chunk-LZ4ZYREN.js";
import {
  beside
} from "./chunk-BAS67I5L.js";
import {
  findAgent,
  findInterpreter
} from "./chunk-LJ7OS5DW.js";
import "./chunk-KAOP32HT.js";
import "./chunk-GMGESXUB.js";
import "./chunk-LCPZP7CV.js";
import "./chunk-FRMWQSL5.js";
import "./chunk-PFG7BVMS.js";
import "./chunk-JJW4AQIW.js";
import {
  secretsAround
} from "./chunk-ZFOSZISH.js";
import {
  folderOfAgent
} from "./chunk-Q33AQPDE.js";
import "./chunk-S62JTUCK.js";
import "./chunk-P34SLOSW.js";
import {
  readEnvironment
} from "./chunk-JS5V4P5G.js";
import {
  parseJsonFile,
  readJsonFile
} from "./chunk-NVH6INNC.js";
import "./chunk-YGFORSRB.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import {
  Mask,
  holdsMask
} from "./chunk-LOYZPQOG.js";
import "./chunk-VMPHYUWP.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import "./chunk-LV3CQKP4.js";
import "./chunk-NXGP77QA.js";
import "./chunk-TM753NIR.js";
import {
  crashIn,
  recordTurn,
  watchEvent
} from "./chunk-PIUKKHBM.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-Q4ZTR7KJ.js";
import "./chunk-4JJOY5XN.js";
import "./chunk-AJQJHXPE.js";
import {
  InputError,
  collectProblems,
  problemSchema
} from "./chunk-I4S5G36R.js";
import {
  textContent
} from "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import {
  clip,
  count,
  wellFormed
} from "./chunk-NUTUI7WN.js";
import "./chunk-Z6D3U4QF.js";

// src/commands/capture/session.ts
import { basename } from "node:path";

// src/commands/capture/choose-sessions.ts
var EVERY_SESSION = "all";
var fullName = ({ appName, userId, id }) => `${appName}/${userId}/${id}`;
function sessionTable(sessions, mask) {
  const hasOneOwner = new Set(sessions.map((one) => fullName({ ...one, id: "" }))).size === 1;
  const names = sessions.map((one) => hasOneOwner ? one.id : fullName(one));
  const width = names.reduce((most, { length }) => Math.max(most, length), "Session".length);
  const row = (name, updated, messages, first) => `${name.padEnd(width)}  ${updated.padEnd(16)}  ${messages.padStart(8)}  ${first}`;
  return [
    row("Session", "Updated (UTC)", "Messages", "First message"),
    ...sessions.map(
      ({ updated, messages }, index) => row(names[index], updated, String(messages.length), clip(oneLine(mask.all(messages[0] ?? "")), 60))
    )
  ];
}
function chooseSessions(sessions, names) {
  const chosen = names.flatMap((name) => {
    if (name === EVERY_SESSION) return sessions.toReversed();
    const named = (fits) => sessions.filter((one) => fits(one.id) || fits(fullName(one)));
    const exact = named((whole) => whole === name);
    const found = exact.length > 0 ? exact : named((whole) => whole.startsWith(name));
    if (found.length === 1) return found;
    const which = found.length > 0 ? count(found.length, "session") : "no session";
    throw InputError.of(`"${name}" matches ${which}. Leave out --session to see them, and copy one's name.`);
  });
  return [...new Set(chosen)];
}

// src/commands/capture/session-database.ts
import { spawnSync } from "node:child_process";
function ask({ root, path, python }, command, input) {
  const args = ["-I", beside("./python/session_database.py"), command, root.resolve(path)];
  const { error, status, stdout, stderr } = spawnSync(python, args, {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
    windowsHide: true
  });
  if (status === 0) return stdout.split(/\r?\n/).filter(Boolean);
  const message = error ? `A database is read with Python, and ${python} could not be started (${error.message}). Name an interpreter with --python.` : `This database cannot be read: ${stderr.trim().split("\n").at(-1)?.replace(
    /^sqlite3\.\w+: |\.$/g,
    ""
  )}. Name a session.db that ADK wrote, or a session exported from "adk web".`;
  throw InputError.of(message, { file: root.show(path) });
}
var listSessions = (database) => ask(database, "list").map((line) => JSON.parse(line)).filter(({ messages }) => messages.length > 0);
function readSessions(database, chosen) {
  const { root, path } = database;
  const keys = chosen.map(({ appName, userId, id }) => ({ appName, userId, id }));
  return ask(database, "read", JSON.stringify(keys)).map((line, index) => () => {
    const file = root.show(path);
    try {
      return toSession(parseJsonFile(line, { root, file, path: root.resolve(path), problems: [] }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw InputError.of(`Session ${keys[index].id} was not captured. ${error.problems[0]?.message}`, {
        file
      });
    }
  });
}

// src/commands/capture/session.ts
function captureSessions(request, root) {
  const { agent, file, from, source } = request;
  findAgent(root, agent);
  const folder = folderOfAgent(root, agent);
  const env = readEnvironment(root, folder);
  const secrets = secretsAround(root, folder, env);
  const problems = [];
  let sessions;
  if (source === "database") {
    const database = { root, path: from, python: findInterpreter(root, request.python, env, folder) };
    const listed = listSessions(database);
    if (listed.length === 0)
      throw InputError.of(
        'This database has no session with a message. Talk to the agent in "adk web" first.',
        { file: root.show(from) }
      );
    if (request.sessions.length === 0 && listed.length > 1) {
      for (const text of listed.flatMap(({ messages }) => messages))
        secrets.forRun().noteMessage(textContent("user", text));
      return { added: [], problems, choices: sessionTable(listed, new Mask(secrets)) };
    }
    const chosen = request.sessions.length > 0 ? chooseSessions(listed, request.sessions) : listed;
    sessions = readSessions(database, chosen).flatMap((read) => collectProblems(problems, read) ?? []);
  } else {
    sessions = source === "folder" ? sessionsInFolder(root, from, problems) : [toSession(readJsonFile(root, from, []))];
  }
  for (const session of sessions) learnSecrets(session, secrets);
  const mask = new Mask(secrets);
  const outcomes = sessions.map((session) => outcomeOf(session, basename(folder), mask, problems));
  const captured = appendUsable(root, file, outcomes);
  return {
    ...captured,
    problems: [...captured.problems, ...mask.freeTextIn(problemSchema.array(), problems)]
  };
}
function learnSecrets({ initialState, turns, state }, secrets) {
  const watch = secrets.forRun();
  watch.noteData(initialState);
  for (const { message, events } of turns) {
    watch.noteMessage(message);
    for (const event of events) watchEvent(watch, { ...event, implied: true });
  }
  watch.noteData(state);
}
function outcomeOf(session, agentName, mask, problems) {
  const { appName = agentName, userId, initialState, turns } = session;
  const secretKeys = Object.keys(initialState).filter(
    (key) => holdsMask(mask.all({ [key]: initialState[key] }))
  );
  const recorded = turns.map(({ message, events }) => ({
    message,
    events,
    turn: recordTurn(message, events)
  }));
  const candidate = {
    turns: recorded.map(({ message, turn }) => ({ message, ...behaviourOf(wellFormed(turn)) })),
    session: {
      appName,
      userId,
      state: Object.fromEntries(Object.entries(initialState).filter(([key]) => !secretKeys.includes(key)))
    },
    crash: recorded.map(({ events, turn }) => crashIn(events, turn)).find(Boolean)
  };
  const flaw = flawIn([candidate], mask);
  if (flaw) return flaw;
  for (const key of secretKeys) {
    const message = `"${key}" was left out of the case's state, since it holds a secret. If the agent needs it, have it read a variable.`;
    problems.push({ severity: "warning", message });
  }
  return candidate;
}
export {
  captureSessions
};
