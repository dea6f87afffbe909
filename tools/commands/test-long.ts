// npm run test:long [-- WORD...]    as `npm test`, with each sweep, fuzzer and soak at full length
export {};

process.env.FORESHORE_LONG = "1";
await import("./test.ts");
