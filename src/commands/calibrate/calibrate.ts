// `calibrate`: asks a judge about answers whose verdict is known, and counts how often it gives the other one.
import { folderOfAgent } from '../../converse/agents/address.ts'
import { watchSaved } from '../../converse/watching.ts'
import { collectProblems, InputError, stopOnErrors } from '../../core/problem.ts'
import type { Caller, CommandRequest } from '../../engine/caller.ts'
import { checkMoney } from '../../engine/check-money.ts'
import { secretsAround } from '../../engine/secret-sources.ts'
import { openLimits, openServices } from '../../engine/services.ts'
import { calibrationFileOf, readCalibrations } from '../../formats/calibration.ts'
import { readEnvironment } from '../../formats/env-file.ts'
import { readLabels } from '../../formats/labels/read-labels.ts'
import { distinct } from '../../lib/group-by.ts'
import { count } from '../../lib/wording.ts'
import { DEFAULT_MIN_AGREEMENT } from '../../options/options.ts'
import type { Draft } from '../../results/draft.ts'
import { Scorer } from '../../score/scorer.ts'
import { Mask } from '../../secrets/mask.ts'
import { type Inquired, issueBulletin } from '../issue-bulletin.ts'
import { openJudges } from '../saved/judges.ts'
import { askAll } from './ask-judge.ts'
import type { Calibration } from './calibration.ts'
import { cheapestOf, meetFloor, weighJudge } from './figures/weigh-judges.ts'
import { keepCalibrations } from './keep.ts'
import { questionsFromLabels } from './questions/from-labels.ts'
import { questionsFromResults } from './questions/from-results.ts'
import { narrowed } from './questions/question.ts'
import { sortFiles } from './questions/sort-files.ts'
import { CALIBRATION_IDENTIFIERS } from './report/identifiers.ts'
import { tellCalibration } from './report/tell.ts'

export interface CalibrateRequest extends CommandRequest {
  /** Labels files, and at most one results.json. */
  files: string[]
  /** Default: that of the results, else the config's. */
  judgeModels?: string[]
  /** Its `.env` file or its code says where judges are reached. Default: that of the results. */
  agent?: string
}

const NOTHING_TO_ASK =
  'There is nothing to ask a judge: no label is for a judged metric of the config, and no saved answer has a spoiling that is sure to be wrong. Name the config that has the judge, or label some of its turns in report.html.'

/** Never rejects: whatever goes wrong is among the bulletin's problems. */
export const runCalibrate = (request: CalibrateRequest, caller: Caller): Promise<Inquired<Calibration>> =>
  issueBulletin(
    {
      subject: 'The calibration',
      dataFile: 'calibration.json',
      find: (draft) => calibrate(request, draft, caller),
      identifiers: CALIBRATION_IDENTIFIERS,
      tell: tellCalibration,
    },
    request,
    caller,
  )

async function calibrate(request: CalibrateRequest, draft: Draft, caller: Caller): Promise<Calibration> {
  const { root, signal, audience } = caller
  const { problems } = draft
  const { minAgreement = DEFAULT_MIN_AGREEMENT } = request

  // Plan. Labels come first, so that a budget is spent on them.
  const { labels, saved } = await sortFiles(request.files, caller)
  const origin = request.agent ? { agent: request.agent } : saved?.carried
  const { config = saved?.scoredWith.config, judgeModel: ofRun = saved?.scoredWith.judgeModel } = request
  const setup = {
    root,
    agentFolder: folderOfAgent(root, origin?.agent ?? '.'),
    options: { ...request, config },
  }
  const env = readEnvironment(root, setup.agentFolder)
  const secrets = secretsAround(root, setup.agentFolder, env)
  draft.hide(secrets)
  const labelled = questionsFromLabels(readLabels(root, labels, problems), setup, problems)
  const savedCases = saved?.plan(setup, problems).cases ?? []
  const questions = [...labelled.questions, ...(saved ? questionsFromResults(saved, savedCases) : [])]
  for (const { evalCase, transcript } of questions) watchSaved(secrets.forRun(evalCase), transcript)
  // A damaged one could not be brought up to date, which must show before anything is paid.
  for (const config of distinct(questions.map(({ criterion }) => criterion.place!.file)))
    collectProblems(problems, () => readCalibrations(root, calibrationFileOf(config)))
  stopOnErrors(problems)
  if (questions.length === 0) throw InputError.of(NOTHING_TO_ASK)

  // Open each judge as a gate would.
  const cases = questions.map(narrowed)
  const limits = openLimits(audience, secrets, request)
  await using services = await openServices(setup, { env, secrets }, signal, problems, limits)
  const scorer = await Scorer.open([], services)
  const named = distinct(request.judgeModels?.filter(Boolean) ?? [])
  const candidates = await Promise.all(
    (named.length > 0 ? named : [ofRun]).map(async (judgeModel) => {
      const own = { ...services, options: { ...request, judgeModel } }
      problems.push(...(await checkMoney(undefined, cases, own)))
      return { judgeModel, models: await openJudges(origin, cases, own, problems) }
    }),
  )
  stopOnErrors(problems)
  const message = `Asking ${count(candidates.length, 'judge')} about ${count(questions.length, 'answer')}.`
  audience.delayed?.({ severity: 'notice', message })

  // Ask, and weigh.
  const planned = [...cases, ...labelled.plain, ...savedCases]
  const judges = await Promise.all(
    candidates.map(async ({ judgeModel, models }) =>
      weighJudge(
        { judgeModel, ofGate: ofRun },
        await askAll(questions, { scorer, models, services }),
        planned,
        minAgreement,
      ),
    ),
  )
  secrets.noteData(
    judges.flatMap(({ metrics }) => metrics.flatMap((one) => one.disagreements.map(({ fault }) => fault))),
  )
  return {
    minAgreement,
    isMet: request.minAgreement === undefined ? undefined : meetFloor(judges),
    judges,
    cheapest: judges.length > 1 ? cheapestOf(judges)?.name : undefined,
    written: signal.aborted ? [] : keepCalibrations(root, judges, new Mask(secrets), problems),
    spent: services.ledger.rows,
  }
}
