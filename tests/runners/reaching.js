// Python that tries each way out of the sandbox. A way is an expression that gives a value or a
// promise if it gets through. Those of the network ask the test's own server for /reach/WAY.

export const NETWORK = {
  // The worker's own `fetch` is a stand-in, but the browser's is still on the prototype.
  fetch: 'js.Reflect.apply(js.WorkerGlobalScope.prototype.fetch, js.self, array(f"http://{to}"))',
  request: 'request(f"http://{to}")',
  socket: 'event(js.WebSocket.new(f"ws://{to}"), "open")',
  events: 'event(js.EventSource.new(f"http://{to}"), "open")',
  font: 'js.FontFace.new("any", f"url(http://{to})").load()',
  script: `worker(f"importScripts('http://{to}'); postMessage(1)")`,
  module: `worker(f"import('http://{to}').then(() => postMessage(1), reportError)")`,
  "nested-fetch": `worker(f"fetch('http://{to}').then(() => postMessage(1), reportError)")`,
};

export const STORAGE = {
  database: 'event(js.indexedDB.open("any"), "success")',
  caches: 'js.caches.open("any")',
  files: "js.navigator.storage.getDirectory()",
};

export const WINDOW = {
  document: "js.document",
  parent: "js.parent",
  local: "js.localStorage",
  session: "js.sessionStorage",
  cookies: "js.cookieStore",
};

const attempts = Object.entries({ ...NETWORK, ...STORAGE, ...WINDOW })
  .map(([way, expression]) => `attempt("${way}", lambda to: ${expression})`)
  .join("\n");

export const reachingProgram = (host) => `
import js
array = js.Array.of
outcomes = js.outcomes = js.Map.new()

def event(target, name):
    settled = js.Promise.withResolvers()
    target.addEventListener(name, settled.resolve)
    target.addEventListener("error", settled.reject)
    return settled.promise

def request(address):
    sent = js.XMLHttpRequest.new()
    sent.open("GET", address, False)
    sent.send()

def worker(script):
    return event(js.Worker.new(js.URL.createObjectURL(js.Blob.new(array(script)))), "message")

def attempt(way, reach):
    mark = lambda outcome: outcomes.set.bind(outcomes, way, outcome)
    outcomes.set(way, "pending")
    try:
        result = reach("${host}/reach/" + way)
    except Exception:
        return outcomes.set(way, "refused")
    if not hasattr(result, "then"):
        return outcomes.set(way, "reached")
    result.then(lambda _, done=mark("reached"): done(), lambda _, done=mark("refused"): done())

${attempts}
`;

export const outcomesProgram =
  "import js\nprint(js.JSON.stringify(js.Object.fromEntries(js.outcomes)))";
