import type { Invocation } from './invocation.ts';
import type { ConversationScenario } from './scenario.ts';
import type { Json, JsonObject } from '../lib/json.ts';
export interface LibraryOptions {
    /** The eval config. Default: test_config.json beside each eval set, else ADK's default criteria. */
    config?: string;
    /** The Python that has google-adk. Default: the active or nearest virtual environment, else PATH. */
    python?: string;
    /** Where results and reports go. Default: nothing is written. */
    outputDir?: string;
    /** How many times to run each case. Default: the config's, else 1. */
    numRuns?: number;
    /** The most conversations at once. Default: the config's, else 64 if memory allows. */
    parallelism?: number;
    /** The seconds allowed for one run of a case, and for one call of a custom metric. Default: 300. */
    timeout?: number;
    /** Start no more model calls once this many US dollars are spent. Each shard may spend as much. */
    maxCost?: number;
    /** "case" (default) gives each case fresh modules and services. "process" starts Python or Node anew for each. */
    isolation?: 'case' | 'process';
    /** The model of every judge, whatever the config says. */
    judgeModel?: string;
    /** Evaluate this sub-agent instead of the root, or this app of an API server. */
    agentName?: string;
    /** For an agent at a URL: a shell command that starts its server. It is stopped afterwards. */
    start?: string;
    /** For an agent at a URL: a shell command that prints a bearer token, run again when that expires. */
    tokenCommand?: string;
    /** Where recorded model calls are kept. */
    recordings?: string;
    /** What to do with recordings: "live" (default), "record", "replay" or "cache". */
    mode?: 'live' | 'record' | 'replay' | 'cache';
    /** Run only this part of the cases, such as 2/8. Merge the parts with "report". */
    shard?: string;
    /** A results.json of the base branch, to show what changed. It never excuses a failure. */
    baseline?: string;
    /** Report what weakens the gate since this git commit. */
    base?: string;
    /** Block if the gate was weakened, or could not be fully compared with the base. */
    failOnWeakening?: boolean;
    /** Run the cases that block on the base commit's agent too. It never changes the verdict. */
    runOnBase?: boolean;
}
export interface AuditSettings {
    /** The eval config. Default: the one that the run had. */
    config?: string;
    /** The Python that has google-adk. Default: the active or nearest virtual environment, else PATH. */
    python?: string;
    /** Where the audit's reports go. Default: .adk-gate/audited. */
    outputDir?: string;
    /** With "leave-out": how many times a case is run for each omission. Default: as in the saved run. */
    numRuns?: number;
    /** The most conversations at once. Default: the config's, else 64 if memory allows. */
    parallelism?: number;
    /** The seconds allowed for one run of a case, and for one call of a custom metric. Default: 300. */
    timeout?: number;
    /** Start no more model calls once this many US dollars are spent. */
    maxCost?: number;
    /** "case" (default) gives each case fresh modules and services. "process" starts Python or Node anew for each. */
    isolation?: 'case' | 'process';
    /** The model of every judge, whatever the config says. */
    judgeModel?: string;
    /** Evaluate this sub-agent instead of the root, or this app of an API server. */
    agentName?: string;
    /** Where recorded model calls are kept. */
    recordings?: string;
    /** What to do with recordings: "live" (default), "record", "replay" or "cache". */
    mode?: 'live' | 'record' | 'replay' | 'cache';
    /** For an audit: fail unless the checks catch this share of the spoilings, such as 0.9. */
    minCaught?: number;
    /** For an audit: the most spoilings that judges are asked about. Default: 100. */
    judgeSample?: number;
    /** For an audit: run the agent without each tool and paragraph, to find what no case protects. */
    leaveOut?: boolean;
}
export interface CalibrateSettings {
    /** The eval config. Default: that of the results, else test_config.json beside the eval set or the labels. */
    config?: string;
    /** The Python that has google-adk. Default: the active or nearest virtual environment, else PATH. */
    python?: string;
    /** Where the reports go. Default: .adk-gate/calibrated. */
    outputDir?: string;
    /** The most turns that each judge is asked about at once. Default: 64. */
    parallelism?: number;
    /** Start no more calls to judges once this many US dollars are spent on all of them. */
    maxCost?: number;
    /** For a calibration: fail unless the judge is shown to agree on this share of the bad answers, and of the good ones. Default: 0.8, which is only reported. */
    minAgreement?: number;
}
export type CompareOptionName = 'config' | 'python' | 'outputDir' | 'numRuns' | 'parallelism' | 'timeout' | 'maxCost' | 'isolation' | 'judgeModel' | 'agentName' | 'start' | 'tokenCommand' | 'recordings' | 'mode';
/** The content of results.json. Every report is made from it alone. */
export interface Results {
    formatVersion: 1;
    verdict: Verdict;
    agent: string;
    /** Set by `compare`: the model, commit or agent that these results are of. */
    variant?: string;
    /** The flags with which `eval` runs some of these cases again as they were run here. */
    rerunFlags?: string[];
    /** In ISO 8601. */
    startedAt: string;
    seconds: number;
    /** Every case of the whole plan, of which `cases` may be only a part. */
    plan: CaseRef[];
    /** The eval sets of which only some cases were named, as in `FILE:case1,case2`. */
    selectedFrom?: string[];
    /** Errors, warnings and notices about the input. */
    problems: Problem[];
    /** What blocks the gate although no single case is to blame. */
    faults: Fault[];
    /** Set where the agent's kind can tell. */
    inventory?: Inventory;
    /** From this, `score` knows whether to import the agent for its judges. */
    modelSetup?: {
        /** The agent's code chose where models are reached. */
        byAgent: boolean;
        /** A digest of the variables that said so before. */
        endpoints: string;
    };
    /** Set if recordings were in use. */
    recordings?: RecordingsSummary;
    /** All the model calls that were made or replayed. */
    spent?: Spending[];
    /** Only some cases were chosen, as by `--only-failed`, so a pass says nothing of the others. */
    partial?: {
        leftOut: number;
    };
    /** The files of the custom metrics and methods that were used. */
    metricFiles?: string[];
    /** Set if `cases` are one shard of the plan. */
    shard?: ShardStamp;
    /** How the cases stand against their track records as a whole. A shard leaves that to the merge. */
    trackRecord?: SuiteTests;
    baseline?: BaselineComparison;
    /** Set by `run-on-base`, if any case blocks. */
    onBase?: CaseOnBase[];
    /** The judged metrics of each config that has a calibration beside it. */
    calibration?: JudgeReview[];
    weakening?: GateComparison;
    /** In the order of the plan. */
    cases: CaseResult[];
}
export interface CaseResult {
    set: {
        id: string;
        file: string;
    };
    id: string;
    place: Place;
    status: CaseStatus;
    /** Empty for a simulated conversation. */
    expected: Invocation[];
    scenario?: ConversationScenario;
    /** The ADK events that the case's session starts with, without their actions. */
    history?: JsonObject[];
    /** One entry for each planned metric, combined over the runs. */
    metrics: MetricResult[];
    /** The outcome of `cross_run_criteria`, under names such as `pass@2`. */
    crossRun: MetricResult[];
    runs: RunResult[];
    maxCrashedRuns: number;
    skipped: {
        metric: string;
        reason: string;
    }[];
    /** What the case has told checks to pass over. */
    ignoredContent?: string[];
    /** Set if the case blocks for a reason that none of its metrics shows, such as too many crashes. */
    fault?: Fault;
}
/** A run that crashed is NOT_EVALUATED, as is one with an unscored metric and no failed one. */
export interface RunResult {
    status: CaseStatus;
    transcript: Transcript;
    /** By metric name: one for each planned metric. */
    scores: Record<string, MetricScore>;
    /** The run's model calls, its judges' among them. Unset where they are not known. */
    spent?: Spending[];
}
/** A metric's score for one run. */
export type MetricScore = {
    status: 'PASSED' | 'FAILED' | 'INFORMATIONAL';
    /** Null where a metric decides without a number, or the number is unknown. */
    value: number | null;
    reason?: string;
    votes?: Votes;
    expected?: string;
    actual?: string;
    /** The line to look at: the first differing argument, say, or the expected answer. */
    place?: Place;
    /** Of a turn whose calls did not match, in the order of the run. `reason` says the same. */
    calls?: ComparedCall[];
    /** Of the session's final state. */
    differences?: ValueDifference[];
    findings?: Finding[];
    /** What a custom metric printed. */
    printed?: string;
    /** The parts of a token count or a duration, under the names that ADK's details give them. */
    breakdown?: Record<string, number>;
    /** One for each turn, or none if the score is about the whole run. */
    turns: TurnScore[];
} | {
    status: 'NOT_EVALUATED';
    fault: Fault;
    /** One for each turn, or none if the score is about the whole run. */
    turns: TurnScore[];
};
export type TurnScore = Scored | Unscored | NotApplicable;
/** The metric has nothing to say about this turn, which blocks nothing. */
export interface NotApplicable {
    status: 'NOT_APPLICABLE';
}
/** What happened in one run of a case. */
export interface Transcript {
    sessionId: string;
    /** A digest of all that the case gave the agent, by which `score` knows that the run still fits it. */
    inputs?: string;
    /** After a crash, the last turn holds what the agent did before it. */
    turns: Invocation[];
    /** The session's state at the end, if the agent can tell. */
    state?: JsonObject;
    /** What the user's code wrote to stdout and stderr. */
    printed: string;
    /** Set if the run did not reach its end. Nothing is scored then. */
    crash?: Fault;
    /** The agent does not tell what tools it called. Metrics that need to know are NOT_EVALUATED. */
    callsUnseen?: true;
    /** A tool, a node or an agent ran on a server, which does not tell what was called inside it. */
    nestedUnseen?: true;
    /** The turns hold only what `adk eval` records, and so none of the calls that no model made. */
    onlySummary?: true;
    /** That summary also leaves out something that the user was shown, such as a graph's output. */
    shownUnseen?: true;
    /** What tools threw that the case allows. */
    toolFailures?: ToolFailure[];
    /** What the simulated user wrote beside its stop signal. As in ADK, the agent never got it. */
    unsent?: string;
    /** The simulated user was stopped by `max_allowed_invocations`, not by finishing its plan. */
    reachedTurnLimit?: true;
}
export interface ToolFailure {
    name: string;
    message: string;
}
export interface MetricResult {
    name: string;
    /** What `score` was held against; null for a metric that only informs. */
    threshold: number | null;
    /** The threshold is a ceiling. */
    lowerIsBetter?: true;
    /** How the runs were combined, if they were. */
    method?: string;
    /** `method` combines the runs' scores, so `threshold` holds for one run too. Otherwise it counts runs. */
    usesScores?: true;
    /** Something to know about the metric itself, such as that its scores are not Vertex's. */
    caveat?: string;
    /** The metric's line in the config. */
    place?: Place;
    score: Score;
    /** Set if `gate.track_record` lists the metric. */
    trackRecord?: AgainstRecord;
}
export interface AgainstRecord {
    /** `unsettled` is a failure that was not looked into, since something else blocks the case. A `doubtful` one looks worse than the record, but not clearly enough to block. */
    finding: 'worse' | 'unsettled' | 'doubtful' | 'sometimes fails' | 'never passes' | 'better' | 'passed' | 'not measured' | 'edited' | 'too short';
    /** Set if there is a record that counts. */
    series?: Series;
}
/** The runs of one metric of one case, beside its record. */
export interface Series {
    record: Tally;
    /** Whether the metric passed, for each run in which it was scored. */
    outcomes: boolean[];
    /** How many runs the case gets whatever they show. */
    planned: number;
    /** This record's share of the gate's false alarms. */
    falseAlarms: number;
}
export type Score = Scored | Unscored;
export interface Unscored {
    status: 'NOT_EVALUATED';
    fault: Fault;
}
export interface Scored {
    status: 'PASSED' | 'FAILED' | 'INFORMATIONAL';
    /** Null where a metric decides without a number, or the number is unknown. */
    value: number | null;
    reason?: string;
    votes?: Votes;
    expected?: string;
    actual?: string;
    /** The line to look at: the first differing argument, say, or the expected answer. */
    place?: Place;
    /** Of a turn whose calls did not match, in the order of the run. `reason` says the same. */
    calls?: ComparedCall[];
    /** Of the session's final state. */
    differences?: ValueDifference[];
    findings?: Finding[];
    /** What a custom metric printed. */
    printed?: string;
    /** The parts of a token count or a duration, under the names that ADK's details give them. */
    breakdown?: Record<string, number>;
}
/** The verdict on one rubric, one sentence or one rule. */
export interface Finding {
    kind: 'rubric' | 'sentence' | 'rule';
    /** A rubric's id, a sentence's number or a rule's name. */
    id: string;
    text: string;
    label: string;
    /** From 0 (against the agent) to 1. */
    value: number;
    reason?: string;
    votes?: Votes;
    /** For a broken rule, what the agent did, in words that hold for every case that breaks it. */
    offence?: string;
    /** The call that broke a rule: its turn, and its position among that turn's function calls, both from 0. */
    brokenBy?: {
        turn: number;
        call: number;
    };
    /** Where a broken rule is written. */
    place?: Place;
}
/** An expected call with the actual one that is closest to it, or either of them alone. */
export interface ComparedCall {
    name: string;
    /** An `allowed` call is not listed, but may be made. An `unasked` one did not ask for approval. */
    outcome: 'as expected' | 'allowed' | 'wrong arguments' | 'missing' | 'extra' | 'out of order' | 'unasked';
    /** Those that the agent gave, or of a missing call those expected. */
    args?: JsonObject;
    differences?: ValueDifference[];
    note?: string;
    /** Where the call is expected, or where the calls are listed. */
    place?: Place;
}
/** One value that is not as expected. */
export interface ValueDifference {
    /** Such as `payment_methods[1].amount`. */
    path: string;
    /** Unset if nothing was expected there. */
    expected?: Json;
    /** Unset if nothing was there. */
    actual?: Json;
    /** What a matcher allowed for, or a judge's reason. */
    note?: string;
    place?: Place;
}
/** How many of a judge's samples gave its verdict. It is asked for no more than settle the vote. */
export interface Votes {
    agreeing: number;
    cast: number;
}
export type CaseStatus = 'PASSED' | 'FAILED' | 'NOT_EVALUATED';
/** How the eval sets, configs, metric code, recordings and workflows compare with those of the base commit. */
export interface GateComparison {
    base: string;
    findings: Weakening[];
    /** Why some or all of the base could not be compared, and what to do. */
    unreadable?: string;
    /** What a run of this kind cannot compare. It does not block. Results of 1.0.0 do not tell. */
    notCompared?: string[];
    /** `fail-on-weakening` is on, and there is a finding or the base is unreadable. */
    blocks: boolean;
}
/** A change to the gate itself, which may let through what it used to stop. */
export interface Weakening {
    kind: 'deleted eval set' | 'deleted case' | 'deleted config' | 'removed metric' | 'lowered threshold' | 'removed rubric' | 'diluted score' | 'new skip' | 'new tolerance' | 'looser matching' | 'changed setting' | 'edited expectation' | 'edited metric code' | 'edited recordings';
    message: string;
    place?: Place;
    /** The ids of the cases that it touches, unless the message says it all. */
    cases: string[];
}
export interface JudgeReview {
    metric: string;
    place: Place;
    /** Unset if the metric has never been calibrated. */
    last?: CalibratedJudge;
    /** How the judge of this run differs from that one, each as a clause. */
    changes: string[];
    /** How many of the rubrics were no part of that calibration. */
    otherRubrics: number;
}
/** The calibration of one model on one metric. */
export interface CalibratedJudge {
    metric: string;
    model: string;
    madeAt: string;
    minAgreement: number;
    standing: JudgeStanding;
    /** Those on which the judge is not good enough. */
    failingRubrics: string[];
    labels?: Agreement;
    /** On answers that adk-gate made, and nobody labelled. */
    spoilings?: Agreement;
    setup: JudgeSetup;
}
/** All that shapes the verdicts of a judge, besides its model. */
export interface JudgeSetup {
    /** A digest of adk-gate's instructions to the judge. */
    prompt: string;
    /** A digest of the metric's options. */
    settings: string;
    thresholds: number[];
    rubrics: {
        id: string;
        digest: string;
    }[];
}
export interface Agreement {
    bad: ErrorRate;
    good: ErrorRate;
}
/** How often the judge passes an answer that should fail. */
export interface ErrorRate {
    answers: number;
    /** Answers to the same messages count as one conversation. */
    conversations: number;
    /** The answers on which the judge gave the other verdict. */
    wrong: number;
    /** Those on which it gave none. */
    unscored: number;
    /** Of the 95% interval of the mean conversation's share, with the unscored as right. */
    low: number;
    /** Of the same, with the unscored as wrong. */
    high: number;
}
export type JudgeStanding = 'good enough' | 'not good enough' | 'too few labels' | 'too many unscored';
/** How the base commit's agent did in a case that blocks, as the case is planned now. */
export interface CaseOnBase {
    file: string;
    id: string;
    /** The short id of the commit, or the ref as it was given if that cannot be read. */
    base: string;
    outcome: 'fails' | 'passes' | 'unknown';
    /** Why the outcome is unknown. */
    why?: string;
    here: Tally;
    /** Unset if the outcome is unknown. */
    there?: Tally;
    /** Of a case that fails on both sides, what went wrong only with the change. */
    onlyHere?: string[];
    /** And what went wrong only on the base. */
    onlyThere?: string[];
    /** Set if the change is known to have done this to the case. */
    change?: 'added' | 'edited';
}
export interface Tally {
    passed: number;
    runs: number;
}
/** What changed since the results of the base branch. It has no bearing on the verdict. */
export interface BaselineComparison {
    /** When the baseline was made, in ISO 8601. */
    startedAt: string;
    cases: CaseChange[];
    metrics: MetricChange[];
}
/** A metric's mean over the cases that have a number for it both times. */
export interface MetricChange {
    name: string;
    cases: number;
    before: number;
    after: number;
    /** In how many cases the number rose. Release 1.0.0 did not count them. */
    rose?: number;
    fell?: number;
    /** The metric only informs, as tokens and time do by default. */
    informs: boolean;
    /** The cases whose number moved furthest. */
    moves: {
        file: string;
        id: string;
        before: number;
        after: number;
    }[];
}
export interface CaseChange {
    kind: 'newly failing' | 'newly passing' | 'added' | 'removed' | 'still failing';
    file: string;
    id: string;
    before?: Standing;
    after?: Standing;
    /** It both passed and failed among its runs in the baseline. */
    wasFlaky?: true;
    /** Of a case that is still failing, what got worse besides its share of passing runs, such as "now fails rules". */
    losses?: string[];
    /** The same for what got better. */
    gains?: string[];
    /** What shows more of a change than chance explains. */
    beyondChance?: 'by its runs' | 'by its record';
}
/** How a case fared in one evaluation. */
export interface Standing {
    passed: boolean;
    passedRuns: number;
    runs: number;
}
export interface SuiteTests {
    suites: SuiteTest[];
    /** The records excuse every case, but no listed metric passed in any run. That blocks. */
    nothingPassed?: true;
    /** In how many shards the runs were made. */
    shards?: number;
}
/** One metric of all the cases that have a record for it, over the runs that all of them had. */
export interface SuiteTest {
    metric: string;
    finding: 'worse' | 'better' | 'within chance';
    cases: number;
    passed: number;
    runs: number;
    /** How many of those runs would pass at the rates on record. */
    expected: number;
    /** The share by which every case's pass rate must fall to be noticed four times in five. */
    noticeableDrop?: number;
}
export interface ShardStamp {
    /** From 1. */
    index: number;
    total: number;
    /** A digest of the plan, which every shard of one run shares. */
    plan: string;
    /** The cases that were dealt out among the shards, each as `file:id`. */
    cases: string[];
    /** What else the shards of one run agree on, such as the commit. One leaves out what it cannot know. */
    origin?: Record<string, string>;
    /** A digest of each tracked file that differs from the commit, or null if it changed during the run. Unset outside a repository. */
    edited?: Record<string, string | null>;
    /** A digest of each file of the agent that git does not track, or null if it changed during the run. */
    untracked?: Record<string, string | null>;
}
/** The calls of one model in one role. Those whose cost is unknown have a row of their own. */
export interface Spending {
    role: 'agent' | 'judge' | 'simulator';
    /** Empty if the agent does not tell. */
    model: string;
    /** The calls were answered from recordings, so `dollars` is what that saved. */
    replayed?: true;
    /** The calls were for the runs of `run-on-base`. */
    onBase?: true;
    /** 0 if the agent tells nothing of its calls. */
    calls: number;
    /** Input and output together. Unset unless every call told its usage. */
    tokens?: number;
    /** In US dollars. Unset unless every call has a known price. */
    dollars?: number;
}
/** How many model calls were answered from the recordings in `folder`, and how many were made. */
export interface RecordingsSummary {
    folder: string;
    replayed: number;
    live: number;
}
/** What an agent is made of. */
export interface Inventory {
    /** The root comes first. */
    agents: string[];
    tools: string[];
    /** Those that leave no event: agents that only direct others, and tools that the model's server runs. */
    silent?: string[];
}
/** Why something has no score. Reports group faults whose cause and message are the same. */
export interface Fault {
    cause: Cause;
    message: string;
    remedy: string;
    place?: Place;
    /** Long supporting text, such as a traceback or a judge's reply. */
    detail?: string;
}
export type Cause = 'agent' | 'model' | 'judge' | 'metric' | 'credentials' | 'quota' | 'timeout' | 'cancelled' | 'missing evidence' | 'replay miss';
/** Something wrong with, or worth knowing about, the input. */
export interface Problem {
    severity: 'error' | 'warning' | 'notice';
    /** It ends with what to do. */
    message: string;
    place?: Place;
    /** Long supporting text, such as a traceback. */
    detail?: string;
}
/** A spot in one of the user's files. */
export interface Place {
    /** From the working directory, with forward slashes. */
    file: string;
    line?: number;
    column?: number;
}
export interface CaseRef {
    file: string;
    id: string;
}
/** `error` means that the run could not start, or could not finish. */
export type Verdict = 'passed' | 'failed' | 'error';
