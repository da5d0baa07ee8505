# The picture that the one-file executable shows while it unpacks.
# PyInstaller's own script listens on a TCP port to be told when to close. This one watches
# for the file that wordclass/system/splash.py makes, so that no socket is ever opened.

proc runs_a_command {} {
    # Windows does not show Tcl the arguments, but cmd.exe sets PROMPT for what it starts.
    if {$::tcl_platform(platform) eq "windows" || [catch {open /proc/self/cmdline} file]} {
        return [info exists ::env(PROMPT)]
    }
    set words [split [string trimright [read $file] \0] \0]
    close $file
    return [expr {[llength $words] > 1 && "play" ni $words}]
}

proc close_when_there_is {signal} {
    if {[file exists $signal]} exit else {after 30 [list close_when_there_is $signal]}
}

proc show_picture {} {
    image create photo picture -data $::_image_data
    pack [label .picture -image picture -borderwidth 0 -cursor watch]
    set left [expr {([winfo screenwidth .] - [image width picture]) / 2}]
    set top [expr {([winfo screenheight .] - [image height picture]) / 2}]
    wm title . Starting
    wm overrideredirect . 1
    wm geometry . +$left+$top
    wm deiconify .
    bind . <Button> exit
    close_when_there_is [file join [file dirname $::tk_library] window-is-up]
}

# Unpacking waits for this script to end, so the drawing is left until afterwards.
wm withdraw .
if {![runs_a_command]} {
    after 0 show_picture
}
