"""Usage: BUILD=build /usr/bin/python3 tests/page/latency.py [PHOTO]
Prints how long the preview takes to follow a typed letter: from the key to the first frame."""
import statistics
import sys
from pathlib import Path

from phone import Phone
from shop import Shop

TIME_AN_EDIT = """
const input = document.querySelector(".panel textarea");
const canvas = document.querySelector(".paper > canvas");
const start = performance.now();
input.value = arguments[0];
input.dispatchEvent(new Event("input"));
return new Promise((resolve) => new MutationObserver((_, observer) => {
    if (canvas.ariaBusy === "true") return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now() - start));
}).observe(canvas, {attributes: true}));
"""


def main() -> None:
    shop, phone = Shop(), Phone()
    try:
        photo = Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else shop.street()
        for scene in ("Village", "Shop window", "A winter photo"):
            phone.open(shop.link)
            if scene == "A winter photo":
                phone.upload("Start from your photo", photo)
            else:
                phone.tap(scene)
            phone.tap("Words")
            phone.find("Your words")
            times = [phone.run(TIME_AN_EDIT, f"Hello {count}") for count in range(12)][1:]
            print(f"{scene}: **{statistics.median(times):.0f} ms**; at worst {max(times):.0f} ms")
    finally:
        phone.driver.quit()
        shop.close()


if __name__ == "__main__":
    main()
