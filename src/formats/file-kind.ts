import type { JsonNode } from './json-node.ts'

export const EVAL_SET = 'an eval set'
export const CONFIG = 'an eval config'
export const ADK_RESULT = 'an ADK result file'
export const CALIBRATION = 'a calibration'
export const TRACK_RECORD = 'a track record'
export const LABELS = 'a labels file'
export const SESSION = 'a session'

const hasAny =
  (...keys: string[]) =>
  (json: JsonNode): boolean =>
    keys.some((key) => json.get(key))

/** In 2025 ADK saved a result as JSON, encoded again as a JSON string. */
const isEncodedResult = (json: JsonNode): boolean =>
  json.kind === 'string' && /^\s*\{.*"eval_?case_?results"/is.test(json.value() as string)

const holdsLabels = (json: JsonNode): boolean =>
  hasAny('version')(json) && json.get('conversations')?.items().every(hasAny('labels')) === true

interface FileKind {
  /** Completes "This is ...". */
  name: string
  fits(json: JsonNode): boolean
  /** What such a file is good for. */
  use?: string
}

const NAME_AS_CONFIG = 'A config goes in the option "config".'

const KINDS: FileKind[] = [
  { name: EVAL_SET, fits: (json) => json.kind === 'array' || hasAny('evalCases', 'scenarios')(json) },
  {
    name: CONFIG,
    fits: hasAny('criteria', 'customMetrics', 'userSimulatorConfig', 'multiRunConfig', 'metricsToRun'),
    use: NAME_AS_CONFIG,
  },
  {
    name: ADK_RESULT,
    fits: (json) => hasAny('evalCaseResults')(json) || isEncodedResult(json),
    use: '"adk-gate score" reads results.',
  },
  { name: TRACK_RECORD, fits: hasAny('evalSets'), use: 'A config names it in gate.track_record.' },
  { name: CALIBRATION, fits: hasAny('calibratedJudges'), use: 'A gate finds it beside its config.' },
  { name: "adk-gate's results", fits: hasAny('formatVersion'), use: '"adk-gate report" reads them.' },
  { name: SESSION, fits: hasAny('events'), use: '"adk-gate capture --from" turns a session into a case.' },
  {
    name: 'a single eval case',
    fits: hasAny('evalId', 'conversation', 'conversationScenario'),
    use: 'Wrap it in {"eval_set_id": "...", "eval_cases": [...]}.',
  },
  { name: EVAL_SET, fits: hasAny('evalSetId') },
  { name: CONFIG, fits: hasAny('gate'), use: NAME_AS_CONFIG },
  { name: LABELS, fits: holdsLabels, use: '"adk-gate calibrate" reads labels.' },
  { name: 'a session input', fits: hasAny('appName', 'state'), use: 'It goes in a case\'s "session_input".' },
  { name: 'a JSON Schema', fits: hasAny('properties', '$defs', 'definitions') },
]

const kindFitting = (json: JsonNode): FileKind | undefined => KINDS.find((kind) => kind.fits(json))

/** What a file is, by its content: names follow no rule. */
export const kindOf = (json: JsonNode): string | undefined => kindFitting(json)?.name

/** Reports a file that is recognisably something else than `wanted`. `remedy` says what to name instead. */
export function refuseOtherKind(json: JsonNode, wanted: string, remedy: string): boolean {
  const { name = json.kind === 'object' ? wanted : `a JSON ${json.kind}`, use } = kindFitting(json) ?? {}
  if (name === wanted) return false
  json.error([`This is ${name}, not ${wanted}.`, remedy, use].filter(Boolean).join(' '))
  return true
}
