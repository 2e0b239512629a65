"""Short tests with every kind of item. The first option is always the key."""

from dataclasses import replace
from pathlib import Path

from tests.support.content import make_media, make_task, png, text_item, translate_all
from tests_app.contents import MediaContent

# Made with: ffmpeg -f lavfi -i testsrc=duration=1:size=48x32:rate=10 -c:v libvpx -b:v 10k
VIDEO = Path(__file__).with_name("one-second.webm")
CLIP = {
    "seconds": 4,
    "actors": [
        {"form": "circle", "colour": "red", "at": [20, 20]},
        {"form": "square", "colour": "blue", "at": [20, 50]},
        {"form": "star", "colour": "green", "at": [20, 80]},
    ],
    "moves": [{"start": 0, "seconds": 4, "who": "circle", "do": "slide", "path": [[120, 20]], "ease": "steady"}],
}


def _media(data, name, alt):
    media = make_media(data, alt, name)
    return MediaContent(media.key, media.sha256, media.extension, media.alt)


def add_sampler():
    make_task("quiz", [text_item(number) for number in (1, 2, 3)])
    make_task("clips", [text_item(number, data={"clip": CLIP}) for number in (1, 2)])
    make_task("slow", [text_item(1, data={"clip": CLIP})], speed=0.75)
    video = _media(VIDEO.read_bytes(), "bars.webm", "Coloured bars")
    make_task("videos", [text_item(number, media=video) for number in (1, 2)])
    patches = [_media(png(50 * shade, 64), f"patch-{shade}.png", f"Patch {shade}") for shade in range(5)]
    item = text_item(1, media=patches[4])
    options = [replace(option, text="", media=patches[index]) for index, option in enumerate(item.options)]
    make_task("pictures", [replace(item, options=tuple(options))])
    translate_all(["de", "ar"])
