;@ about Our own demo, in the manner of 1994: a ship flies down the tunnels, cut to an AdLib tune
;@ needs 386dx-33
;@ note Its parts each use memory in their own way. Follow a pixel in classic or lookaround.
;@ knob start FIRST_PART 0..10 The part to start at
;@ knob pitch PITCH -12..12 live Semitones by which the tune is moved
;
; "Ember": on a world with no sun, a ship goes down through a gate to fetch one.
;
; The trick: the music is the clock. The timer interrupt plays the tune and counts its ticks, and
; each frame is drawn for whatever the count is by then. Nothing moves "a step each frame". So a
; slow machine shows fewer frames, and every cut still falls on its beat, with or without a card.
; A tick lasts as long as a refresh. A beat is 32 ticks and a bar 128, so a few bits of the count
; say where in the bar we are.
;
; The second trick: one palette, lookaround's, from start to end. A pixel is two lights, four bits
; of cold and four of glow. So anything can be drawn into any part, fire is added with an ADD, and
; two parts can share the screen.
;
; The cost: 600 KB of free memory and a wait at the start, for there is no picture in the file.
; Each frame is drawn out of sight and copied at retrace, which takes a third of a refresh.
;
; demo/script.inc says what happens when, and demo/parts/ has a file for each part. Unlike those in
; lib/, routines in demo/ may change any register but DS. Those that draw a frame do so at ES.
;
; Keys: Esc quits.

%include "lib/pc.inc"
%include "lib/vector.inc"

FIRST_PART      equ     0
PITCH           equ     0

; Time, in ticks.
ROW             equ     8                       ; a sixteenth note
BEAT            equ     4 * ROW
BAR             equ     4 * BEAT

; A pixel's two halves.
COLD            equ     0Fh
GLOW            equ     0F0h
FOUR_PIXELS     equ     01010101h               ; times a byte, fills a doubleword with it

MIDDLE_X        equ     SCREEN_WIDTH / 2
MIDDLE_Y        equ     SCREEN_HEIGHT / 2
ROW_PARAGRAPHS  equ     SCREEN_WIDTH / PARAGRAPH

; Where things lie, in paragraphs from CS.
BUFFER          equ     PARAGRAPHS_64K
NOISE           equ     BUFFER                  ; done with before the first frame
SKY             equ     BUFFER + PARAGRAPHS_64K
LAND            equ     SKY + SKY_ROWS * ROW_PARAGRAPHS
SHORE           equ     LAND + LAND_ROWS * ROW_PARAGRAPHS
LOGO            equ     SHORE + SHORE_ROWS * ROW_PARAGRAPHS
GLYPHS          equ     LOGO + LOGO_ROWS * ROW_PARAGRAPHS
MAPS            equ     GLYPHS + GLYPH_PARAGRAPHS
FURNACE         equ     MAPS + (TRIANGLES_END + PARAGRAPH - 1) / PARAGRAPH
TERRAIN         equ     FURNACE + FURNACE_PARAGRAPHS
WALL            equ     TERRAIN + PARAGRAPHS_64K
RING_PICTURE    equ     WALL + WALL_PARAGRAPHS
TABLE           equ     RING_PICTURE + RING_PARAGRAPHS
MEMORY_NEEDED   equ     TABLE + TABLE_PARAGRAPHS

; What lies between two cuts.
struc shot
  .start:       resw    1
  .draw:        resw    1                       ; fills the buffer
  .opening:     resw    1                       ; transitions: see screen.inc
  .closing:     resw    1
  .clock:       resw    1                       ; what `clock` starts from, which picks the view
  .speed:       resw    1                       ; below 0, the camera looks back
endstruc

                cpu     8086                    ; until start_up has seen a 386
main:           mov     al, CPU_386
                mov     bx, MEMORY_NEEDED
                call    start_up
                cpu     386
                call    prepare
                mov     ax, [parts + 2 * FIRST_PART]
                mov     [ticks], ax
                call    start_music
.frame:         mov     ax, [ticks]
                inc     ax                      ; the frame will be seen a little later
                cmp     ax, THE_END
                jae     .end
                mov     [now], ax
                call    draw_frame
                call    show_frame
                out     FRAME_MARK, al
                call    escape_pressed
                jne     .frame
.end:           call    stop_music
                jmp     quit

; Everything that is too slow for a frame is made before the music starts.
PROGRESS_STEPS  equ     2 * SIDE + PREPARATIONS * STEPS_EACH ; the cavern counts its own rows
STEPS_EACH      equ     48
prepare:        call    make_wall
                point_at gs, NOISE
                mov     si, preparations
                mov     ax, 2 * SIDE
.next:          save    ax, si
                call    [si]
                restore ax, si
                add     ax, STEPS_EACH
                mov     cx, PROGRESS_STEPS
                call    show_progress
                add     si, 2
                cmp     ax, cx
                jne     .next
                jmp     clear_screen

preparations:   dw      make_noise, make_sines, paint_sky, paint_land, paint_shore, make_logo
                dw      make_glyphs, make_maps, make_furnace, make_terrain, make_table, make_ship
                dw      make_knot
PREPARATIONS    equ     ($ - preparations) / 2

draw_frame:     call    find_shot
                call    feel_beat
                point_at es, BUFFER
                mov     word [far_x], MIDDLE_X
                mov     word [far_y], MIDDLE_Y
                mov     bx, [this_shot]
                call    [bx + shot.draw]
                call    draw_ship
                call    draw_credits
                call    set_transition
                jmp     grade_colours

; Finds the shot for `now`, and sets its times.
find_shot:      mov     bx, shots - shot_size
                mov     ax, [now]
.later:         add     bx, shot_size
                cmp     ax, [bx + shot_size + shot.start]
                jae     .later
                mov     [this_shot], bx
                sub     ax, [bx + shot.start]
                mov     [shot_time], ax
                add     ax, [bx + shot.clock]
                mov     [clock], ax
                imul    word [bx + shot.speed]
                mov     [flown], ax
                mov     [flown + 2], dx
                ret

; Out: ZF set if it was. check_keys would quit with the timer still ours.
escape_pressed: mov     ah, KEY_PEEK
                int     KEYBOARD_BIOS
                mov     al, 0
                jz      .compare
                mov     ah, KEY_READ
                int     KEYBOARD_BIOS
.compare:       cmp     al, ESCAPE
                ret

SIDE            equ     128                     ; of the cavern's texture
RIB_SLICES      equ     24

%include "lib/start.inc"
%include "lib/frame.inc"
%include "lib/progress.inc"
%include "lib/palette.inc"
%include "lib/dither.inc"
%include "lib/polar.inc"
%include "lib/sqrt.inc"
%include "lib/atan.inc"
%include "lib/sine.inc"
%include "lib/cavern.inc"

; The cavern's texture is made first of all, so it can be painted where the variables will be.
                section .bss
canvas:
                section .text

                cpu     386
%include "demo/adlib.inc"
%include "demo/player.inc"
%include "demo/motion.inc"
%include "demo/light.inc"
%include "demo/screen.inc"
%include "demo/noise.inc"
%include "demo/font.inc"
%include "demo/text.inc"
%include "demo/logo.inc"
%include "demo/sky.inc"
%include "demo/land.inc"
%include "demo/picture.inc"
%include "demo/rings.inc"
%include "demo/rays.inc"
%include "demo/sparks.inc"
%include "demo/maps.inc"
%include "demo/solid.inc"
%include "demo/ship.inc"
%include "demo/parts/night.inc"
%include "demo/parts/title.inc"
%include "demo/parts/launch.inc"
%include "demo/parts/dots.inc"
%include "demo/parts/polygons.inc"
%include "demo/parts/canyon.inc"
%include "demo/parts/cavern.inc"
%include "demo/parts/heart.inc"
%include "demo/parts/escape.inc"
%include "demo/parts/finale.inc"
%include "demo/parts/dawn.inc"
%include "demo/script.inc"
%include "demo/tune.inc"

                section .bss
                alignb  4
flown:          resd    1                       ; `clock` times the shot's speed
now:            resw    1                       ; the tick that this frame is drawn for
shot_time:      resw    1                       ; the same, counted from the last cut
clock:          resw    1                       ; the same, counted from the shot's own number
this_shot:      resw    1
far_x:          resw    1                       ; where on the screen the tunnel's far end is
far_y:          resw    1
