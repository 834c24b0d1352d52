// A stand-in for Cloudflare's API on loopback. It answers what wrangler asks, and records what is uploaded.

import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

export const ACCOUNT = "0".repeat(32);

class Failure extends Error {
  constructor(status, code, message) {
    super(message);
    Object.assign(this, { status, code });
  }
}

export const NO_RIGHTS = new Failure(403, 10000, "Authentication error");
export const OUTAGE = new Failure(500, 10013, "An unknown error has occurred");
const NO_WORKER = new Failure(404, 10007, "This Worker does not exist on your account.");
const NO_PROJECT = new Failure(404, 8000007, "Project not found.");
const NO_ROUTE = new Failure(404, 7003, "No route for that URI");

const UPLOAD_TOKEN = `e30.${btoa(JSON.stringify({ exp: 2 ** 32 }))}.e30`;
const DEPLOYMENT = { id: "1", url: "https://stand-in.invalid", latest_stage: { name: "deploy", status: "success" } };

function raise(failure) {
  throw failure;
}

/** The Workers to which the Functions in this bundle are bound. */
async function boundWorkers(bundle) {
  const text = await bundle.text();
  const headers = { "Content-Type": `multipart/form-data; boundary=${text.slice(2, text.indexOf("\r"))}` };
  const form = await new Response(text, { headers }).formData();
  return JSON.parse(form.get("metadata")).bindings.map((binding) => binding.script_name);
}

export class Cloudflare {
  /** In order, each `{ worker }` or `{ project, branch, status, boundTo }`. `status` is the file `relay/status`. */
  uploads = [];
  /** Every request but those that read. */
  writes = [];
  commitMessage;
  #account;
  #files = new Map();
  #server = createServer((request, response) => this.#serve(request, response));

  /** A `productionBranch` of null means that there is no project. `failures` has one for `pages` or `workers`. */
  constructor({ productionBranch = "main", workers = [], failures = {} }) {
    this.#account = { productionBranch, workers: new Set(workers), failures };
  }

  /** Gives the API's address. */
  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  stop() {
    this.#server.close();
  }

  async #serve(request, response) {
    const path = request.url.split("?")[0].replace(`/accounts/${ACCOUNT}`, "");
    const body = new Response(await buffer(request), { headers: { "Content-Type": request.headers["content-type"] } });
    if (request.method !== "GET") this.writes.push(`${request.method} ${path}`);
    response.setHeader("Content-Type", "application/json");
    try {
      const result = await this.#answer(`${request.method} ${path}`, body);
      response.end(JSON.stringify({ success: true, errors: [], result }));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      response.statusCode = error.status;
      response.end(JSON.stringify({ success: false, errors: [{ code: error.code, message: error.message }] }));
    }
  }

  #answer(request, body) {
    const [, product, , name] = request.split("/");
    if (product in this.#account.failures) raise(this.#account.failures[product]);
    const route = request.replace(/(projects|scripts|services|workers\/workers)\/[^/]+/, "$1/*");
    if (product === "pages") return this.#pages(route, name, body);
    if (product === "workers") return this.#workers(route, name);
    raise(NO_ROUTE);
  }

  #workers(route, name) {
    const { workers } = this.#account;
    if (route === "PUT /workers/scripts/*") {
      workers.add(name);
      this.uploads.push({ worker: name });
      return { id: name, deployment_id: "0".repeat(32) };
    }
    if (route === "GET /workers/scripts") return [...workers].map((id) => ({ id, migration_tag: "v1" }));
    if (route === "GET /workers/subdomain") return { subdomain: "stand-in" };
    if (!workers.has(name)) raise(NO_WORKER);

    switch (route) {
      case "GET /workers/services/*":
        return { default_environment: { script: { last_deployed_from: "wrangler", migration_tag: "v1" } } };
      case "GET /workers/scripts/*/deployments":
        return { deployments: [] };
      // A Worker that exists is replaced in two steps.
      case "POST /workers/scripts/*/versions":
        return { id: "1", resources: { script: {} } };
      case "POST /workers/scripts/*/deployments":
        this.uploads.push({ worker: name });
        return { id: "1" };
      case "GET /workers/scripts/*/settings":
      case "PATCH /workers/scripts/*/script-settings":
        return { bindings: [] };
      case "GET /workers/scripts/*/secrets":
        return [];
      case "GET /workers/workers/*":
        return { subdomain: { enabled: false, previews_enabled: false } };
      case "POST /workers/scripts/*/subdomain":
        return { enabled: false, previews_enabled: false };
      default:
        raise(NO_ROUTE);
    }
  }

  async #pages(route, name, body) {
    const { productionBranch } = this.#account;
    if (productionBranch === null) raise(NO_PROJECT);

    switch (route) {
      case "GET /pages/projects/*":
        return { name, production_branch: productionBranch, build_config: {}, deployment_configs: { production: {}, preview: {} } };
      case "GET /pages/projects/*/upload-token":
        return { jwt: UPLOAD_TOKEN };
      case "POST /pages/assets/check-missing":
        return (await body.json()).hashes;
      case "POST /pages/assets/upload":
        for (const { key, value } of await body.json()) this.#files.set(key, atob(value));
        return null;
      case "POST /pages/assets/upsert-hashes":
        return null;
      case "POST /pages/projects/*/deployments":
        await this.#record(name, await body.formData());
        return DEPLOYMENT;
      case "GET /pages/projects/*/deployments/1":
        return DEPLOYMENT;
      default:
        raise(NO_ROUTE);
    }
  }

  async #record(project, form) {
    const status = this.#files.get(JSON.parse(form.get("manifest"))["/relay/status"]).trim();
    const boundTo = form.has("_worker.bundle") ? await boundWorkers(form.get("_worker.bundle")) : [];
    this.uploads.push({ project, branch: form.get("branch"), status, boundTo });
    this.commitMessage = form.get("commit_message");
  }
}
