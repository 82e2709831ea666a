### The way into the built-in world.

## Refusals

not_open = The room is not open just now.
closing = The room is closing.
closed = The host has closed this room. Thank you for coming!
version = This room uses version { $ours }, and your program version { $yours }. Update the older one.
no_hello = Your client did not say hello in time.
hello_first = A client's first message must be a hello.
no_message = Your client sent something that is no message of this protocol.
too_much = Your client sent too much at once.
replaced = You have entered this room in another window.
banned = You are banned from this room.
# $serve is the command that starts worldhost.
wrong_key = That is not the host key. Use the host's link that { $serve } prints.
other_rooms_key = That host's link is for another room.
revoked = This host's link has been revoked.
too_many_keys = There were too many wrong keys from your address. Wait a minute.
needs_password = This room has a password. Ask the host for it.
needs_ticket = This room has a password. Open its screen with the link in the host's console.
wrong_password = That is not this room's password. Ask the host for it.
too_many_passwords = There were too many wrong passwords from your address. Wait a few seconds.
# A code is a guest's private code, such as K7QM-3XPD.
wrong_code = Nobody in this room has that code. Check it, or ask a host.
code_renewed = The code that you came in with has been replaced. Ask a host for the new one.
code_needs_password = This room has a new password. Give it along with your code.
too_many_codes = There were too many wrong codes from your address. Wait a few seconds.
unfit_name = Choose a name of up to { $limit } characters, with a letter or digit and no ! in front.
official_name = That name could be taken for the game's own. Choose another.
name_taken = Someone here has that name, or one that looks like it. Choose another, or if it is you, give your code.
name_of_absent = { $name } has been here before. If that is you, give your code or ask a host to let you in. If not, choose another name.
declined = A host did not let you in as { $name }. Give your code, or choose another name.
unanswered = No host has answered. Ask again, give your code, or choose another name.
too_many_asks = Too many people are asking just now. Try again in a minute.

## Refusals of a connection

other_site = This request comes from another site. Behind a proxy, set public_url.
daemon_full = Sorry, we are full just now. Try again later.
too_many_connections = Too many connections come from your address. Close some, then try again.
too_many_joins = Your address has connected too often. Try again in a minute.

## Asking a host to be let in as an absent person. The number tells one request from another.

waiting = Waiting for a host to let you in as { $name }. Tell them your number: { $number }.
waiting_without_host = No host is here just now to let you in as { $name }. You can wait for one (your number is { $number }), or go back and give your code or another name.
# $yes and $no are commands that a host can type.
someone_asks = Someone with the number { $number } asks to come in as { $name }. Type { $yes } if it is them, or { $no } if not.
let_in = You have let { $name } in.
kept_out = You have not let them in as { $name }.
nobody_asks = Nobody with that number is asking to come in.
is_back = { $name } is here again, so nobody else can come in under that name.

## Inside

# The name of a host who gave none. At most 20 characters.
host_name = Host
your_code = Your private code is { $code }. With it, or with { $link }, you are yourself on another device. Keep both secret.
host_has_no_code = A host needs no code: use your host's link on the other device.
code_is_new = You have a new private code, and the old one no longer works. { -me } tells it.
code_just_renewed = You have just had a new code. Try again in ten minutes, or ask a host.
line_too_long = That line is over { $limit } characters. Type a shorter one.
