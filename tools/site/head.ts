import type { HtmlTagDescriptor, Plugin } from "vite";

// It is a meta tag because common static hosts cannot send a header.
const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  // Safari before 15.5 does not know worker-src.
  "child-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const tags: HtmlTagDescriptor[] = [
  {
    tag: "meta",
    attrs: { "http-equiv": "Content-Security-Policy", content: contentSecurityPolicy },
  },
  { tag: "link", attrs: { rel: "icon", href: "./icons/icon.svg" }, injectTo: "head" },
  {
    tag: "link",
    attrs: { rel: "apple-touch-icon", href: "./icons/full-180.png" },
    injectTo: "head",
  },
];

/** Adds the policy and the icons to the built page. Vite's own server needs a looser policy. */
export function publishedHead(): Plugin {
  return { name: "foreshore:published-head", apply: "build", transformIndexHtml: () => tags };
}
