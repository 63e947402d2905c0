/** GET, or POST if there is a body. A refusal is thrown with the server's own message. */
export async function ask(path, body, signal) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { ...(body && post), signal }).catch((error) => {
    throw signal?.aborted ? error : new Error("The server does not answer. Is it still running?");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** Runs `work(signal)` after a pause. Asking again calls off the run before, and the server drops its request. */
export function latest(work) {
  let timer, controller;
  return (milliseconds = 0) => {
    clearTimeout(timer);
    controller?.abort();
    const { signal } = (controller = new AbortController());
    timer = setTimeout(() => work(signal), milliseconds);
  };
}
