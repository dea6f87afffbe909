/** What a page sends to a waiting service worker, along with a port for the answer. */
export const updateRequest = "takeOver";

/** A new build refuses while another tab is open, since that one may be in the middle of a run. */
export type UpdateAnswer = "accepted" | "refused";
