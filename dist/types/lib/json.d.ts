/** Integers beyond 2^53 are bigints, so that two long ids never compare equal by rounding. */
export type Json = null | boolean | number | bigint | string | Json[] | JsonObject;
export type JsonObject = {
    [key: string]: Json;
};
export declare function parseNumber(digits: string): number | bigint;
/**
 * Keeps long integers exact. They pass through the built-in parser as marked strings, since a parser that is
 * written in JavaScript takes gigabytes for a large file.
 */
export declare function parseJson(text: string): unknown;
/** Also writes lossless-json's numbers, which keep their digits. */
export declare const stringifyExactly: (value: unknown, indent?: number) => string;
export declare function stringifyJson(value: unknown, indent?: number): string;
export declare const isObject: (value: unknown) => value is Record<string, unknown>;
/** Equality as Python has it, since ADK's scores rest on it: 1, 1.0 and true are all equal. */
export declare function jsonEquals(a: Json | undefined, b: Json | undefined): boolean;
/** Replaces each half of a surrogate pair in JSON text. `JSON.stringify` escapes those, and no other surrogate. */
export declare const wellFormedJson: (json: string) => string;
/** The same for plain data. */
export declare const wellFormed: <T>(value: T) => T;
/** A copy of plain data, in which each string and key is changed. */
export declare function mapTexts<T>(value: T, change: (text: string) => string): T;
/** Every value in plain data that is neither a list nor an object. */
export declare const leavesOf: (value: unknown) => unknown[];
