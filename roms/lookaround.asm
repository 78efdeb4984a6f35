;@ about A swaying camera, depth fog and ribs of steel over cracked, glowing stone
;@ needs xt
;@ textured
;@ table distance 1EF00h 480x300 step 2
;@ table angle 1EF01h 480x300 step 2
;@ table texture 0FF00h 256x240
;@ table rings rings 256x128
;@ follow distance x + [window_left], y + [window_top]
;@ follow angle x + [window_left], y + [window_top]
;@ follow rings distance, angle
;@ follow palette rings
;@ note Each frame paints the rings anew from the texture.
;@ knob speed SPEED -32..32 live Quarters of a texel flown in each frame
;@ knob twist TWIST 0..12 live How fast the wall rolls to and fro
;@ knob depth FOCAL_LENGTH 70..180 The lens: low values give a wide angle and a long tunnel
;
; The trick: the table is larger than the screen, 480 by 300. Each frame shows a different window
; on it, so the far end wanders about and the camera seems to turn its head.
;
; The second trick: all the pixels at one radius, a ring, see wall that is equally far away. So
; whatever depends on distance is settled for 256 rings and not for 64,000 pixels. Each frame
; first paints a small picture of the wall, one line of 128 texels for each ring:
;
;   - Fog: the texels go through a shade table, whose row is darker the farther the ring.
;   - No shimmer: a far ring takes its texels from a blurred copy of the texture.
;   - Shape: the wall has ribs that stand out, and they hide what lies behind them.
;
; The table then only says where in that picture each pixel is:  pixel = rings[angle][ring].
;
; The cost: 281 KB of table, 32,768 shade lookups a frame, and two reads for each pixel.
; It uses only 8086 instructions, and draws as fast as it can.
;
; Keys: V (or /v on the command line) waits for retrace. Esc quits.

%include "lib/pc.inc"
                cpu     8086

TABLE_WIDTH     equ     480
TABLE_HEIGHT    equ     300
ROW_PARAGRAPHS  equ     2 * TABLE_WIDTH / PARAGRAPH

SIDE            equ     128                     ; the texture's; it goes four times round the tunnel
BLUR_LEVELS     equ     4
RINGS           equ     256
FINE_RINGS      equ     208                     ; these are a pixel wide, and the rest two

; The wall is a stack of slices, each one row of the texture. Lengths are in texels.
SLICES          equ     256                     ; after this many, its shape repeats
WALL_RADIUS     equ     81                      ; 4 * SIDE / (2 pi)
SWELL           equ     7                       ; how much the tunnel widens and narrows
RIB_HEIGHT      equ     16                      ; a rib's face rises by one texel in each slice
RIB_SLICES      equ     24                      ; the face and the top
FOCAL_LENGTH    equ     130                     ; radius on screen = radius * FOCAL_LENGTH / depth

; Depths are in quarters of a texel, so that the near wall glides.
QUARTERS        equ     4
NEAREST         equ     16 * QUARTERS
FARTHEST        equ     800 * QUARTERS
SPEED           equ     8                       ; for each frame
TWIST           equ     1                       ; how fast the wall rolls
FOG_BEGINS      equ     115 * QUARTERS

; Where things lie, in paragraphs from CS.
TEXTURE         equ     PARAGRAPHS_64K
TABLE           equ     TEXTURE + 240 * 2 * SIDE / PARAGRAPH
MEMORY_NEEDED   equ     TABLE + TABLE_HEIGHT * ROW_PARAGRAPHS

PROGRESS_STEPS  equ     2 * SIDE + TABLE_HEIGHT / 2 ; two passes over the cavern, then the table

main:           mov     al, CPU_8086
                mov     bx, MEMORY_NEEDED
                call    start_up
                call    make_texture
                call    make_wall_shape
                call    make_table
                call    clear_screen
                call    set_palette
.frame:         call    move_camera
                call    paint_rings
                call    draw_window
                call    end_frame
                inc     word [frame]
                jmp     .frame

; ---- Each frame ---------------------------------------------------------------------------------

; The camera's path is a sum of waves. It passes the same spot at frames -64 and 64, so that a
; recording of that stretch loops.
move_camera:    mov     si, sideways
                call    wave
                mov     bx, ax
                call    wave
                add     bx, ax
                add     bh, (TABLE_WIDTH - SCREEN_WIDTH) / 2
                mov     [window_left], bh
                mov     si, up_and_down
                call    wave
                mov     bx, ax
                call    wave
                add     bx, ax
                add     bh, (TABLE_HEIGHT - SCREEN_HEIGHT) / 2
                mov     [window_top], bh
                mov     si, roll
                call    wave
                mov     [stone_turn], ah
                cmp     byte [ribs_spin], 0
                je      .ribs
                mov     ah, [frame]
                neg     ah
.ribs:          mov     [rib_turn], ah
                ret

; In: SI = three words: speed, phase and size (at most 127). Out: SI = behind them,
; AX = size * sin(speed * frame + phase), with 8 bits of fraction.
wave:           mov     ax, [frame]
                mul     word [si]
                add     ax, [si + 2]
                call    sine
                imul    word [si + 4]
                mov     cx, 16 - SINE_BITS
.scale:         shl     ax, 1
                rcl     dx, 1
                loop    .scale
                mov     al, ah
                mov     ah, dl
                add     si, 6
                ret

; Walks down the tunnel from near to far, and paints the rings from the outside in. A slice gets
; the rings between the last one painted and its own edge. If there are none, it is hidden.
paint_rings:    mov     ax, SPEED
                mul     word [frame]            ; how far the camera has come
                mov     di, ax
                shr     di, 1
                shr     di, 1                   ; DI = slice
                and     ax, QUARTERS - 1
                mov     cx, NEAREST
                sub     cx, ax                  ; CX = its depth
                mov     bp, RINGS - 1           ; BP = the next ring to paint
                point_at es, TEXTURE
.slice:         and     di, SLICES - 1
                mov     bx, di
                mov     ax, [wall_shape + bx + di]
                xor     dx, dx
                div     cx                      ; perspective
                call    ring_at_radius
                cmp     ax, bp
                ja      .next
                call    choose_texels
                call    choose_shade
                call    paint_down_to
.next:          inc     di
                add     cx, QUARTERS
                cmp     cx, FARTHEST
                jb      .slice
                mov     bx, shades              ; the rest is lost in the dark
                xor     ax, ax
                jmp     paint_down_to

; In: AX = a radius in pixels. Out: AX = its ring. Only the corners need the coarse rings.
ring_at_radius: cmp     ax, FINE_RINGS
                jbe     .done
                add     ax, FINE_RINGS
                shr     ax, 1
.done:          ret

; In: DI = slice, CX = its depth. Out: ES:SI = its texels, turned, and as blurred as it is far.
choose_texels:  save    ax, bx, cx
                mov     ax, di
                and     al, SIDE - 1
                mov     dl, [stone_turn]
                cmp     al, RIB_SLICES
                jae     .blur
                mov     dl, [rib_turn]
                shr     cx, 1                   ; a rib faces us, so it stays sharp for longer
.blur:          mov     bx, blur_depths
.level:         cmp     cx, [bx]
                jb      .found
                stc                             ; row r of one copy is row 128 + r / 2 of the next
                rcr     al, 1
                add     bx, 2
                jmp     .level
.found:         mov     dh, al
                and     dl, SIDE - 1
                mov     si, dx
                restore ax, bx, cx
                ret

; In: DI = slice, CX = its depth. Out: BX = the row of the shade table for its light.
; The fog goes with 1 / depth, as sizes on the screen do, and reaches black at FARTHEST.
FOG_SCALE       equ     255 * FOG_BEGINS * FARTHEST / (FARTHEST - FOG_BEGINS)
choose_shade:   push    ax
                mov     al, 255
                cmp     cx, FOG_BEGINS + QUARTERS
                jbe     .shadow
                mov     dx, FOG_SCALE >> 16
                mov     ax, FOG_SCALE & 0FFFFh
                div     cx
                sub     ax, FOG_SCALE / FARTHEST
.shadow:        mov     bx, di
                and     bx, SIDE - 1
                mul     byte [slice_light + bx]
                mov     bh, ah
                mov     bl, 0
                add     bx, shades
                pop     ax
                ret

; Paints the rings from BP down to AX with the texels at ES:SI, through the shades at BX.
; Out: BP = AX - 1. A ring is a column of the picture: neighbours on the screen are mostly
; neighbouring rings, so that way they share a cache line.
paint_down_to:  save    cx, di
                mov     dx, ax
.ring:          lea     di, [rings + bp]
                mov     cx, SIDE / 8
.texels:
%assign n 0
%rep 8
                mov     al, [es:si + n]
                xlatb                           ; AL = [BX + AL]
                mov     [di + n * RINGS], al
%assign n n + 1
%endrep
                add     si, 8
                add     di, 8 * RINGS
                dec     cx
                jnz     .texels
                sub     si, SIDE
                dec     bp
                cmp     bp, dx
                jge     .ring
                restore cx, di
                ret

; Draws the screen from a window on the table. Each entry is an address in the picture of the
; rings, which lies in the program's own segment, and so in the stack's.
draw_window:    mov     ax, SCREEN_SEGMENT
                mov     es, ax
                xor     di, di
                mov     al, ROW_PARAGRAPHS
                mul     byte [window_top]
                mov     dx, ax
                point_at ax, TABLE
                add     dx, ax                  ; DX = the segment of this row of the table
                mov     si, [window_left]
                shl     si, 1
.row:           mov     ds, dx
                mov     cx, SCREEN_WIDTH / 16
.pixels:
%assign n 0
%rep 8
                mov     bp, [si + 2 * n]
                mov     bx, [si + 2 * n + 2]
                mov     al, [rings + bp]
                mov     ah, [ss:rings + bx]
                mov     [es:di + n], ax
%assign n n + 2
%endrep
                add     si, 2 * 16
                add     di, 16
                dec     cx
                jnz     .pixels
                sub     si, 2 * SCREEN_WIDTH
                add     dx, ROW_PARAGRAPHS
                cmp     di, SCREEN_BYTES
                jne     .row
                push    cs
                pop     ds
                ret

; ---- Once, at the start -------------------------------------------------------------------------

; Gets the palette, the shades and the texture at four sizes: the user's, or else the cavern.
make_texture:   push    cs
                pop     es
                call    find_texture
                jc      .cavern
                call    get_palette
                mov     di, shades
                call    get_shades
                mov     bp, get_texels
                jmp     .copies
.cavern:        mov     byte [ribs_spin], 1
                call    cavern_palette
                mov     di, shades
                call    cavern_shades
                mov     bp, cavern_texels
.copies:        mov     cx, SIDE
                xor     bx, bx
.copy:          mov     di, rings               ; free until the first frame
                call    bp
                call    store_copy
                shr     cx, 1
                cmp     cx, SIDE >> BLUR_LEVELS
                jne     .copy
                ret

; Adds the CX by CX texels at DI to the texture, at BX. Each row is stretched to SIDE texels and
; stored twice over, so that a turned row never has to wrap. Out: BX = behind this copy.
store_copy:     push    es
                point_at es, TEXTURE
                mov     dh, cl                  ; rows to go
.row:           mov     dl, 0                   ; progress through one texel
.texel:         mov     al, [di]
                mov     [es:bx], al
                mov     [es:bx + SIDE], al
                inc     bx
                add     dl, cl
                and     dl, SIDE - 1
                jnz     .texel
                inc     di
                cmp     bl, SIDE
                jne     .texel
                add     bx, SIDE
                dec     dh
                jnz     .row
                pop     es
                ret

; Works out each slice's radius, and how much light reaches it: a rib shades the wall on both sides.
make_wall_shape:
                xor     di, di
.slice:         mov     ax, 65536 / SLICES
                mul     di
                call    cosine
                mov     dx, SWELL * FOCAL_LENGTH * QUARTERS << (16 - SINE_BITS)
                imul    dx
                mov     cx, dx
                add     cx, WALL_RADIUS * FOCAL_LENGTH * QUARTERS
                mov     bx, di
                and     bx, SIDE - 1
                call    light_of_slice
                mov     [slice_light + bx], al
                cmp     bl, RIB_SLICES
                jae     .store
                mov     ax, RIB_HEIGHT
                call    at_most_bx
                mov     dx, FOCAL_LENGTH * QUARTERS
                mul     dx
                sub     cx, ax
.store:         mov     bx, di
                mov     [wall_shape + bx + di], cx
                inc     di
                cmp     di, SLICES
                jne     .slice
                ret

; In: BX = row of the texture. Out: AL = its light, up to SHADE_LEVELS.
DEEPEST_SHADOW  equ     13
light_of_slice: push    bx
                mov     ax, SHADE_LEVELS
                cmp     bl, RIB_SLICES
                jb      .done
                lea     dx, [bx - RIB_SLICES]
                neg     bx
                add     bx, SIDE + DEEPEST_SHADOW
                call    at_most_bx              ; a short shadow before the next rib
                mov     bx, dx
                shr     bx, 1
                add     bx, DEEPEST_SHADOW
                call    at_most_bx              ; and a long one behind the last
.done:          pop     bx
                ret

at_most_bx:     cmp     ax, bx
                jbe     .done
                mov     ax, bx
.done:          ret

; Fills the table: ring in the low byte, angle in the high. One quarter is worked out. In a mirror,
; the angle runs backwards through the texture; in two mirrors, forwards again.
MIRROR          equ     (SIDE - 1) << 8
make_table:     xor     bp, bp                  ; row, from the middle
.row:           lea     dx, [bp + TABLE_HEIGHT / 2]
                call    row_segment
                mov     es, ax
                mov     dx, TABLE_HEIGHT / 2 - 1
                sub     dx, bp
                call    row_segment
                call    make_rows
                inc     bp
                test    bp, 7
                jnz     .next
                lea     ax, [bp + 2 * SIDE]
                mov     cx, PROGRESS_STEPS
                call    show_progress
.next:          cmp     bp, TABLE_HEIGHT / 2
                jne     .row
                ret

; Out: AX = the segment of row DX of the table.
row_segment:    mov     ax, ROW_PARAGRAPHS
                mul     dx
                mov     dx, ax
                point_at ax, TABLE
                add     ax, dx
                ret

; Fills the rows at ES and AX, which are BP below and above the middle, from the middle outwards.
; The radius only grows on the way, so it needs no square root: count the circles that are crossed.
make_rows:      save    bp, ds
                mov     ds, ax
                mov     ax, ROW_UNITS
                mul     bp
                add     ax, ROW_UNITS / 2
                mov     [ss:row_y], ax
                mul     ax
                add     ax, COLUMN_UNITS * COLUMN_UNITS / 4
                adc     dx, 0
                mov     cx, COLUMN_UNITS * COLUMN_UNITS
                div     cx
                mov     bx, ax                  ; the first pixel's squared radius, in pixels
                mov     ax, bp                  ; BP = the radius, at least the row's number
                mov     cl, al                  ; CL = its ring
                inc     ax
                mul     ax
                sub     bx, ax                  ; BX = how far that is outside the next circle
                mov     si, COLUMN_UNITS / 2    ; SI = x
                xor     di, di                  ; DI = 2 * the column, from the middle
.pixel:         add     bx, di                  ; squares grow by ever larger steps
                js      .inside
.circle:        inc     bp
                stc
                sbb     bx, bp
                sub     bx, bp
                jns     .circle
                mov     ax, bp
                call    ring_at_radius
                mov     cl, al
.inside:        mov     ax, si
                mov     dx, [ss:row_y]
                call    arctangent
                add     ax, ax                  ; 4 * SIDE to the turn
                mov     al, cl
                mov     dx, ax
                xor     dx, MIRROR
                mov     [es:di + TABLE_WIDTH], ax
                mov     [di + TABLE_WIDTH], dx
                neg     di
                mov     [es:di + TABLE_WIDTH - 2], dx
                mov     [di + TABLE_WIDTH - 2], ax
                neg     di
                add     si, COLUMN_UNITS
                add     di, 2
                cmp     di, TABLE_WIDTH
                jne     .pixel
                restore bp, ds
                ret

;                       speed, phase, size
sideways:       dw      512, 0, 26,    183, QUARTER_TURN, -53
up_and_down:    dw      317, QUARTER_TURN, 33,    83, QUARTER_TURN, -16
roll:           dw      113 * TWIST, QUARTER_TURN, 127

; The depths at which the next more blurred copy takes over.
blur_depths:    dw      140 * QUARTERS, 220 * QUARTERS, 400 * QUARTERS, 0FFFFh

frame:          dw      -64
window_left:    dw      0
window_top:     db      0
stone_turn:     db      0
rib_turn:       db      0
ribs_spin:      db      0                       ; only in the cavern: it would cut up a user's picture

%include "lib/cavern.inc"
%include "lib/start.inc"
%include "lib/frame.inc"
%include "lib/progress.inc"
%include "lib/palette.inc"
%include "lib/texture.inc"
%include "lib/atan.inc"
%include "lib/sine.inc"

                section .bss
                alignb  2
row_y:          resw    1
wall_shape:     resw    SLICES                  ; radius * FOCAL_LENGTH * QUARTERS
slice_light:    resb    SIDE
shades:         resb    SHADE_BYTES
rings:          resb    SIDE * RINGS
