/** They answer by position, one entry of `choices` for each trial that they see, and keep a diary of the steps. */
export const draw = () => ({ choices: [1], afterMs: 900, hideAt: [] });

export function behave({ choices, afterMs, hideAt }, _random, world) {
  const diary = [];
  world.window.diary = diary;
  let trial = -1;
  return ({ step, at }) => {
    diary.push({ step, at });
    if (step === "black") trial++;
    if (step === "study" && hideAt.includes(trial)) world.hide(at + 1000, 500);
    const choice = choices[trial % choices.length];
    if (step === "refractory" && choice) world.key(at + afterMs, `Digit${choice}`);
  };
}
