## Results that are kept

# The season that a room has before a host names one.
first_season = The first season

## What a host is told of a room's saved games. The journal is the file that holds them.

# $what is one of the mishap_ messages below, and $lost a list of the lost_ ones.
mishap_with_loss = { $what } Lost: { LIST($lost) }.
mishap_without_loss = { $what } Nothing was lost.
mishap_mended = This room's journal was damaged, and has been mended. The damaged one is kept as { $file }.
mishap_deleted = This room's journal was deleted or replaced while it was in use, and has been written anew.
mishap_behind =
    This room's journal ends earlier than it did when it was last used: its latest part was damaged, or an
    older copy was put in its place.
mishap_stale_log =
    This room's journal was replaced or removed, but the newer one's log was left there. It does not fit, and
    has been put aside as { $file }.
# "worldhost restore" is typed as it stands.
mishap_afresh =
    This room's journal was gone, so the room has started afresh. To bring its games back, stop worldhost and
    run: worldhost restore --room { $room } --from "{ $file }"
mishap_unchecked = This room's journal could not be checked and backed up: { $reason }
lost_results =
    the { $count ->
        [one] result of { $count } finished game
       *[other] results of { $count } finished games
    }
lost_replays =
    moves in the { $count ->
        [one] replay of { $count } game
       *[other] replays of { $count } games
    }
lost_moves = the latest moves
lost_tables = perhaps the latest changes to evenings, seasons, bans and merges
