import type { Agreement, CalibratedJudge, Fault, JudgeStanding, Place, Spending } from '../../core/public-types.ts';
export interface Calibration {
    /** The share of the bad answers, and of the good ones, on which a judge that is good enough is shown to agree. */
    minAgreement: number;
    /** Set if `minAgreement` was asked for. One of the judges is good enough, and so is the config's own if it was tried. */
    isMet?: boolean;
    /** One for each model that was named, or else one for the config's own. */
    judges: WeighedJudge[];
    /** Of several judges, the cheapest that is good enough and whose cost is known. */
    cheapest?: string;
    /** The calibrations beside the configs that were written. */
    written: string[];
    spent: Spending[];
}
export interface WeighedJudge {
    /** Its model, or its models where the config names one for each metric. */
    name: string;
    /** On every metric. */
    isGoodEnough: boolean;
    /** Why it was not asked to the end, or gave no verdict at all. */
    cutShortBy?: Fault;
    /** In US dollars. Unset if a price is unknown, or if it was cut short. */
    dollars?: number;
    /** Each judged metric of each config, also one that has no labels. */
    metrics: MetricCalibration[];
}
export interface MetricCalibration extends CalibratedJudge {
    /** The metric's line in the config. */
    place: Place;
    /** The gate itself has this model. */
    isConfigured: boolean;
    /** Each rubric that has labels of its own. */
    rubrics: {
        id: string;
        text: string;
        standing: JudgeStanding;
        labels: Agreement;
    }[];
    /** The config's rubrics that no label is about. */
    unlabelledRubrics: string[];
    /**
     * With too few labels: about how many more conversations need one of each kind, if the judge goes on as it has.
     * A kind is null if the judge is so near the floor that it would take thousands.
     */
    needed?: Record<keyof Agreement, number | null>;
    /** There are labels enough to tell a perfect judge from chance, and they do not tell this one from it. */
    isLikeChance: boolean;
    /** Each label or spoiling on which the judge gave the other verdict, or none. */
    disagreements: JudgeDisagreement[];
}
export interface JudgeDisagreement {
    basis: 'labels' | 'spoilings';
    /** The label's line, or the case from which the spoiling was made. */
    place: Place;
    /** From 0. */
    turn: number;
    rubric?: string;
    answer: string;
    /** The label's note, or how the answer was made. */
    note?: string;
    expected: 'pass' | 'fail';
    /** The judge's reason for the other verdict. */
    reason?: string;
    /** Set if the judge gave no verdict. */
    fault?: Fault;
}
