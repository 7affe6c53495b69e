"""Each icon is drawn as one path, which has to look like Lucide's own file."""

from scarbook.widgets.icons import ICONS
from scarbook_site import toolchain
from scarbook_site.icons import outlines

# A pack may name any icon. These have the shapes that the app's own may lack.
OTHERS = ("database", "mailbox", "arrow-down-0-1", "server")
SHARE_THAT_DIFFERS = """async ([file, outline]) => {
  const inked = (draw) => {
    const pen = new OffscreenCanvas(96, 96).getContext("2d");
    draw(pen);
    return pen.getImageData(0, 0, 96, 96).data.filter((_level, place) => place % 4 === 3);
  };
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(file)}` });
  await image.decode();
  const theirs = inked((pen) => pen.drawImage(image, 0, 0, 96, 96));
  const ours = inked((pen) => {
    Object.assign(pen, { lineWidth: 2, lineCap: "round", lineJoin: "round" }).scale(4, 4);
    pen.stroke(new Path2D(outline));
  });
  const differing = ours.filter((level, place) => Math.abs(level - theirs[place]) > 128);
  return differing.length / theirs.filter(Boolean).length;
}"""


def test_an_icon_looks_like_its_file(browser):
    folder = toolchain.npm_packages() / "lucide-static" / "icons"
    with browser.new_page() as page:
        shares = {
            name: page.evaluate(SHARE_THAT_DIFFERS, [(folder / f"{name}.svg").read_text("utf-8"), outline])
            for name, outline in outlines([*ICONS, *OTHERS]).items()
        }
    assert {name: share for name, share in shares.items() if share > 0.005} == {}
