// JSON over HTTP. A lost connection rejects with the status 0.

const TIMEOUT_MS = 20000;

export class HttpError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

// It is a POST if there is a body.
export async function call(path, body) {
  const options = { signal: AbortSignal.timeout(TIMEOUT_MS) };
  if (body !== undefined) {
    options.method = "POST";
    options.headers = { "Content-Type": "application/json" };
    options.body = JSON.stringify(body);
  }
  let response, reply;
  try {
    response = await fetch(path, options);
    reply = await response.json();
  } catch (error) {
    throw new HttpError(0, error.message);
  }
  if (!response.ok) throw new HttpError(response.status, reply.error);
  return reply;
}
