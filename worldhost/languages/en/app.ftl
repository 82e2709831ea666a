# The app's small window, and its installer.

starting = worldhost is starting…
running = worldhost is running
not_running = worldhost is not running
reach_here = Only this computer can join. To let guests in, open the console.
reach_wifi = Anyone on this Wi-Fi can join, at { $address }
reach_online = Anyone with the link can join online. The console has the link.
guests =
    { $count ->
        [0] No guests are here.
        [one] One guest is here.
       *[other] { $count } guests are here.
    }
open_console = Open the console
play_3d = Play in 3D
at_login = Start with the computer
show_log = Show the log
quit = Quit
quit_question = Quit worldhost?
quit_warning = If you quit, nobody can play. Games are saved, and go on at the next start.
keep_running = Keep running
quit_anyway = Quit anyway

# What has gone wrong.
failed =
    { $reason }
    { $file }
crashed = Something went wrong in worldhost. Quit, and start it again. The log says what happened.
folder_refused = worldhost cannot use its folder, { $folder }. If another worldhost is running, stop that one. The folder must be on this computer’s own disk, with room to write.
no_answer = Another worldhost is open, but does not answer. Close it, or restart the computer.
no_browser = No browser opened. The link is copied: paste it into your browser’s address bar.
no_room = No room is open. Open one in the console.
no_3d = This computer cannot show the 3D window. You can play in the browser, with the guests’ link.
viewer_failed = The 3D window has closed. The log says why.
login_refused = This computer does not let worldhost change that.
no_tk = The window needs Tk ({ $cause }). On Debian, install python3-tk. Or use `worldhost serve`.
no_display = No window can be opened here ({ $cause }). Use `worldhost serve`.

# The Windows installer.
setup_quit_first = worldhost is running. Press Quit in its window, then try again.
setup_games_stay = This removes worldhost. Your games, boards and results stay on this computer.
# macOS shows this when it asks for the local network.
local_network = Guests on your Wi-Fi join the games on this computer.
