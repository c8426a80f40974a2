/** One lookinside.lab.session.Session. Requests are answered in the order they came. */

import { boot } from "../python/boot";
import { NOT_STARTED } from "../python/messages";

const FILE_LIBRARIES = ["charset-normalizer", "python-calamine", "xlsxwriter"];

const packages = self.name === "main" ? ["numpy", ...FILE_LIBRARIES] : ["numpy"];
// A failure to start is reported with the first request.
const ready = boot("lab.session", packages)
  .then(({ module }) => module.Session())
  .catch(console.error);

addEventListener("message", async ({ data: { request, details, data } }) => {
  const session = await ready;
  if (!session) return postMessage({ refusal: NOT_STARTED });
  try {
    const reply = session.answer(request, details, data);
    const [json, attachment] = reply.toJs();
    reply.destroy();
    postMessage({ ...JSON.parse(json), data: attachment });
  } catch (error) {
    const cause = String(error).trim().split("\n").at(-1);
    postMessage({ refusal: `The lab could not finish (${cause}). Your file is unchanged.` });
  }
});
