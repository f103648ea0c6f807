/** Makes links and forms work inside another page's frame, such as a learning platform's. */
export function allowFraming(): void {
  // In a frame made from `srcdoc`, a link to "#/" would otherwise lead to the outer page's address.
  document.head.append(Object.assign(document.createElement("base"), { href: location.href }));
  // A sandbox without `allow-forms` withholds the submit event. Enter in a field comes here too, as a click.
  addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (button?.type !== "submit" || !button.form) return;
    event.preventDefault();
    if (button.form.reportValidity()) button.form.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
  });
}
