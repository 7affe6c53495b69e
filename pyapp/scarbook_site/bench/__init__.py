"""The benchmark. docs/performance.md gives its method and its figures."""

from scarbook_site.bench.download import measure_download
from scarbook_site.bench.starts import measure_starts
from scarbook_site.bench.taps import measure_long_play, measure_taps, measure_time_passing
from scarbook_site.driving import phone, served
from scarbook_site.site import site_files


def run_benchmark() -> None:
    files = site_files(plain=False)
    with served(files) as address, served(files) as second_address, phone() as device:
        print(f"Chromium {device.browser.version if device.browser else ''}")
        measure_download(device, files)
        measure_starts(device, address, files)
        measure_taps(device, address, second_address)
        measure_long_play(device, address, second_address)
        measure_time_passing(device, address)
