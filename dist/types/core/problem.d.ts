/** A spot in one of the user's files. `file` is relative to the working directory, with forward slashes. */
export interface Place {
    file: string;
    line?: number;
    column?: number;
}
/** Something wrong with, or worth knowing about, the input. The message ends with what to do. */
export interface Problem {
    severity: 'error' | 'warning' | 'notice';
    message: string;
    place?: Place;
    /** Long supporting text, such as a traceback. */
    detail?: string;
}
export declare const formatPlace: ({ file, line }: Place) => string;
export declare const isError: ({ severity }: Problem) => boolean;
/** The run cannot start: a bad file, option or import. */
export declare class InputError extends Error {
    readonly name = "InputError";
    readonly problems: Problem[];
    constructor(problems: Problem[]);
    static of(message: string, place?: Place, detail?: string): InputError;
}
/** Runs a step whose failure should not hide what else is wrong. */
export declare function collectProblems<T>(problems: Problem[], step: () => T): T | undefined;
/** Each problem once, errors first, and those of a file in the order of its lines. */
export declare function tidyProblems(problems: Problem[]): Problem[];
