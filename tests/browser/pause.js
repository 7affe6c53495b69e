// The app takes a quick second tap on one spot for a slip of the finger. Rather than wait, a test has the next
// tap, and all after it, carry a time that is just late enough.
() => {
  if (!window.hand) {
    const hand = window.hand = { late: 0 };
    const delay = (tap) => Object.defineProperty(tap, "timeStamp", { value: tap.timeStamp + hand.late });
    addEventListener("mousedown", (tap) => {
      const row = tap.target.closest("[data-card]")?.dataset.card;
      const words = (tap.target.closest("button") ?? tap.target).textContent;
      const hasSlid = hand.row && (row !== hand.row || words !== hand.words);
      if (hand.pauses) hand.late += hasSlid ? 710 : 310;
      Object.assign(hand, { row, words, pauses: false });
      delay(tap);
    }, { capture: true });
    addEventListener("click", delay, { capture: true });
  }
  hand.pauses = true;
}
