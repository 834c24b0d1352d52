// Holds back the page's questions to its worker, so that a test decides how long thinking takes.

/** Call before the page opens. Questions wait until `release`, and pass freely after it. */
export async function holdQuestions(page) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const held = (window.heldQuestions = []);
    Worker.prototype.postMessage = function (question) {
      held.push(() => post.call(this, question));
    };
    window.releaseQuestions = () => {
      Worker.prototype.postMessage = post;
      for (const ask of held.splice(0)) ask();
    };
  });
  return {
    asked: () => page.waitForFunction(() => window.heldQuestions.length > 0),
    release: () => page.evaluate(() => window.releaseQuestions()),
  };
}
