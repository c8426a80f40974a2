"""Frames a second as each slider and picture is dragged, with the processor slowed four times."""

from browsing import SITE, chromium, pages_with, serving, wake, without_early_python

DRAGGABLE = "input[type=range], .plot.pointable > svg"
DRAG = """async (handle) => {
    const frame = () => new Promise(requestAnimationFrame);
    const [box, frames] = [handle.getBoundingClientRect(), 60];
    const slide = (share) => {
        handle.value = +handle.min + (handle.max - handle.min) * share;
        handle.dispatchEvent(new Event("input", {bubbles: true}));
    };
    const point = (share) => handle.dispatchEvent(new PointerEvent("pointermove", {
        buttons: 1, clientX: box.left + box.width * share, clientY: box.top + box.height * share,
    }));
    const began = await frame();
    let ended;
    for (let at = 1; at <= frames; at++) {
        (handle.type === "range" ? slide : point)(at / frames);
        ended = await frame();
    }
    return (1000 * frames) / (ended - began);
}"""


def slowest_drag(widget, session):
    rates = []
    for handle in widget.locator(DRAGGABLE).all():
        handle.scroll_into_view_if_needed()
        widget.page.wait_for_timeout(200)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        rates.append(handle.evaluate(DRAG))
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return min(rates)


def main():
    rates = {}
    with serving(SITE) as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 1000})
        without_early_python(page)
        session = page.context.new_cdp_session(page)
        for path in pages_with("data-widget"):
            page.goto(address + path)
            for widget in page.locator("[data-widget]").all():
                if wake(widget).locator(DRAGGABLE).count():
                    rates[widget.get_attribute("data-widget")] = slowest_drag(widget, session)
    slow = sorted((round(rate), name) for name, rate in rates.items() if rate < 57)
    print(f"\nDragging: {len(rates) - len(slow)} of {len(rates)} hold 57 frames a second or more.")
    print("The others:", ", ".join(f"{name} {rate}" for rate, name in slow) or "none")
