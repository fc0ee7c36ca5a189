"""Board files for the display modules and keys that people buy."""

from pocketzee_host.boards.board import load_board

KEYS = "[keys]\nUP = 6\nDOWN = 7\nLEFT = 8\nRIGHT = 9\nENTER = 10\nCLEAR = 11\nMODE = 13\n"
I2C = '[display]\ncontroller = "ssd1306"\nbus = "i2c"\nsda = 4\nscl = 5\n'
SPI = '[display]\ncontroller = "ssd1306"\nbus = "spi"\nsck = 18\nmosi = 19\ndc = 16\n'
POWER = '[power]\nusb_sense = 24\nbattery = "3xAAA"\n'
MODULES = {
    "i2c": I2C + KEYS,
    "i2c sh1106": I2C.replace("ssd1306", "sh1106") + KEYS,
    "i2c ssd1315": I2C.replace("ssd1306", "SSD1315") + KEYS,
    "i2c with reset": I2C + "reset = 2\n" + KEYS,
    "slow i2c": I2C + "freq = 100000\n" + KEYS,
    "slowest i2c": I2C + 'freq = "50 kHz"\n' + KEYS,
    "spi ssd1309": SPI.replace("1306", "1309") + "cs = 17\nreset = 20\n" + KEYS,
    "spi sh1106": SPI.replace("ssd1306", "sh1106") + "cs = 17\n" + KEYS,
    "slow spi with no cs or reset": SPI + "freq = 1_000_000\n" + KEYS,
    "keys that go high": I2C + KEYS + 'active = "high"\n',
}


def board_from(text, folder):
    (folder / "mine.toml").write_text(text)
    return load_board(str(folder / "mine.toml"))


def other_than(board):
    return "sh1106" if board["display"]["controller"] == "ssd1306" else "ssd1306"
