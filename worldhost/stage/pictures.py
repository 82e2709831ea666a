"""The built-in pictures: each name, and the emoji that draws it.

The art is OpenMoji's (https://openmoji.org, CC BY-SA 4.0). Boards refer to the names, so none may go.
"""

import unicodedata

# Those that are easiest to name and to tell apart come first, since a board takes what it needs from the top.
_CATALOGUE = """
⚓ anchor, 🍎 apple, 🎈 balloon, 🍌 banana, 🐝 bee, 🔔 bell, 🚲 bicycle, 🦋 butterfly, 🌵 cactus, 🚗 car,
🥕 carrot, 🏰 castle, 🐈 cat, 🧀 cheese, 🍒 cherries, 🍀 clover, 🦀 crab, 👑 crown, 💎 diamond, 🐬 dolphin,
🥁 drum, 🦆 duck, 🐘 elephant, 🔥 fire, 🐟 fish, 🦊 fox, 🐸 frog, 👻 ghost, 🎁 gift, 🍇 grapes, 🎸 guitar,
🔨 hammer, ❤ heart, 🏠 house, 🔑 key, 🪁 kite, 🐞 ladybird, 🦁 lion, 🧲 magnet, 🌙 moon, 🍄 mushroom,
🐙 octopus, 🦉 owl, 🐼 panda, 🐧 penguin, 🐖 pig, 🍍 pineapple, 🍕 pizza, 🌈 rainbow, 🤖 robot, 🚀 rocket,
🌹 rose, ⛵ boat, ✂ scissors, 🐌 snail, ⛄ snowman, ⭐ star, 🌻 sunflower, ⛺ tent, 🚂 train, 🌳 tree,
🏆 trophy, 🐢 turtle, ☂ umbrella, 🍉 watermelon, ✈ aeroplane, ⏰ alarm clock, 🥑 avocado, 🏀 basketball,
🦇 bat, 📖 book, 👢 boot, 🧹 broom, 💡 bulb, 🍔 burger, 🚌 bus, 🎂 cake, 🐪 camel, 📷 camera, 🕯 candle,
🪑 chair, 🌽 corn, 🐄 cow, 🐊 crocodile, 🥐 croissant, 🎲 dice, 🦕 dinosaur, 🐕 dog, 🍩 doughnut, 👗 dress,
🦩 flamingo, ⚽ football, 🦒 giraffe, 👓 glasses, 🌍 globe, 🎩 hat, 🦔 hedgehog, 🚁 helicopter, 🐎 horse,
⌛ hourglass, 🍦 ice cream, 🧩 jigsaw, 🦘 kangaroo, 🐨 koala, 🍋 lemon, ⚡ lightning, 🔒 lock, 🎭 masks,
🐒 monkey, 🎨 palette, 🌴 palm, 🦜 parrot, 🦚 peacock, 🍐 pear, ✏ pencil, 🎹 piano, 🎃 pumpkin, 🐇 rabbit,
🐚 shell, 🐍 snake, ❄ snowflake, 🧦 socks, 🕷 spider, 🍓 strawberry, ☀ sun, 🦢 swan, 🎯 target, 🧸 teddy,
☎ telephone, 🔭 telescope, 🚜 tractor, 🎺 trumpet, 🌷 tulip, 🦄 unicorn, 🎻 violin, 🌋 volcano, 🐋 whale,
🦓 zebra, 👽 alien, 🚑 ambulance, 🐜 ant, 🪓 axe, 🎒 backpack, 🧺 basket, 🛁 bath, 🔋 battery, 🛏 bed,
🪃 boomerang, 🍞 bread, 🧱 bricks, 🥦 broccoli, 🪣 bucket, 🛶 canoe, 🐛 caterpillar, 🌶 chilli, 🍫 chocolate,
☁ cloud, 🤡 clown, 🥥 coconut, ☕ coffee, 🧭 compass, 🚪 door, 🐉 dragon, 🦅 eagle, 🥚 egg, ✉ envelope,
👁 eye, 🪶 feather, 🏁 flag, ⛲ fountain, 🧤 gloves, 🐐 goat, 🎧 headphones, 🍯 honey, 🌭 hot dog, 👖 jeans,
🪜 ladder, 🍁 leaf, 🦞 lobster, 🍭 lollipop, 🏅 medal, 🎤 microphone, 🔬 microscope, 🏍 motorbike, 🏔 mountain,
🐁 mouse, 🧅 onion, 🪂 parachute, 🥜 peanuts, 🪐 planet, 🍿 popcorn, 🥨 pretzel, 📻 radio, 🦏 rhino, 💍 ring,
🐓 rooster, 🎷 saxophone, ⚖ scales, 🧣 scarf, 🦂 scorpion, 🦈 shark, 🐑 sheep, 🛡 shield, 👕 shirt,
🛹 skateboard, 💀 skull, 🥄 spoon, 🐿 squirrel, 🧳 suitcase, ⚔ swords, 🫖 teapot, 📺 television, 🐅 tiger,
🦷 tooth, 🌪 tornado, 🚦 traffic light, 🔱 trident, 🏺 vase, 🌊 wave, 🔧 wrench, 🧶 yarn
"""

PICTURES: dict[str, str] = {
    name: symbol for symbol, name in (entry.strip().split(" ", 1) for entry in _CATALOGUE.split(","))
}
_NAMES = {symbol: name for name, symbol in PICTURES.items()}


def picture_symbol(picture: str) -> str:
    """The emoji or symbol itself, without the invisible marks that ask for colour or for none."""
    return PICTURES.get(picture, picture).replace("\ufe0f", "").replace("\ufe0e", "")


def picture_label(picture: str) -> str:
    """What to call a picture aloud: "anchor" for "anchor" or "⚓", "black star" for "★"."""
    if picture.startswith("data:"):
        return "picture"
    symbol = picture_symbol(picture)
    if symbol in _NAMES:
        return _NAMES[symbol]
    names = [unicodedata.name(part, "").lower() for part in symbol if part != "\u200d"]
    if picture.isalnum() or not all(names):
        return picture
    if all(name.startswith("regional indicator") for name in names):
        return "flag " + "".join(name[-1] for name in names).upper()
    return " ".join(names)
