// The JavaScript half of refusal.hpp. Emscripten appends this file to the module's own script.

/** @type {string | undefined} */
let refusal;

/** @param {string} message */
Module.refuse = (message) => {
  refusal ??= message;
};

/**
 * @template Result
 * @param {Result} result
 * @returns {Result}
 */
function unlessRefused(result) {
  const message = refusal;
  refusal = undefined;
  if (message !== undefined) {
    throw new Error(message);
  }
  return result;
}

/** @type {ProxyHandler<Function>} */
const throwRefusals = {
  apply: (target, self, values) => unlessRefused(Reflect.apply(target, self, values)),
  construct: (target, values) => unlessRefused(Reflect.construct(target, values)),
};

/** @param {Record<string, unknown>} owner */
function guardFunctions(owner) {
  for (const [name, member] of Object.entries(owner)) {
    if (typeof member === "function" && name !== "refuse") {
      owner[name] = new Proxy(member, throwRefusals);
      guardFunctions(member.prototype ?? {});
    }
  }
}

// Registered before any caller can await the module, so nobody sees an unguarded function.
readyPromise.then(() => guardFunctions(Module));
