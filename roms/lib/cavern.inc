; The cavern, lookaround's own texture: cracked stone over lava, and a steel rib with lamps.
; Needs palette.inc, progress.inc and sine.inc, and SIDE (128), RIB_SLICES and
; PROGRESS_STEPS from the program. The routines that take ES:DI expect ES = DS.
;
; The palette is a square: the low four bits of a colour number are cold light reflected from the
; surface, and the high four are its own glow. So colours can be averaged and darkened by sums on
; the halves, and the fog can swallow the stone while the lamps still shine through it.

                cpu     8086

STONES          equ     16
REACH           equ     36                      ; every texel has two stones nearer than this
CRACKS          equ     SIDE * SIDE             ; the map of cracks lies behind the texels
BEVEL_WIDTH     equ     72                      ; distances from a crack are in 1/16 of a texel
GROOVE_WIDTH    equ     32
LAVA_WIDTH      equ     19
GLOW_WIDTH      equ     74                      ; beyond this, the lava's light rounds to nothing
PANEL_WIDTH     equ     32                      ; in texels; each panel of the rib has a lamp

; Fills `palette`: the stronger the glow, the less of the cold light shows.
cavern_palette: save    ax, bx, cx, dx, si, di
                mov     si, cavern_keys
                call    make_gradient           ; the cold light alone, in the first 16 entries
                mov     di, palette + PALETTE_BYTES
                mov     dh, 15                  ; glow
.row:           mov     al, 15
                sub     al, dh
                mul     al
                mov     dl, al                  ; the cold light's share, of 225
                mov     si, palette + 3 * 16
.entry:         mov     al, 3
                mul     dh
                mov     bx, ax
                add     bx, 3
                mov     cx, 3
.component:     dec     si
                dec     di
                dec     bx
                mov     al, [si]
                mul     dl
                div     byte [full_share]
                add     al, [glow_colours + bx]
                mov     [di], al
                loop    .component
                cmp     si, palette
                jne     .entry
                dec     dh
                jnz     .row
                restore ax, bx, cx, dx, si, di
                ret

; Makes the shade table at ES:DI. Cold light falls in step with the level; glow falls late.
cavern_shades:  save    ax, bx, cx, dx, di
                xor     bx, bx                  ; BH = level, BL = colour
                mov     cl, 4
.level:         mov     al, bh
                call    lift
                call    lift
                mov     dh, al                  ; the level for glow
.entry:         mov     al, bl
                and     al, 0Fh
                mov     ah, bh
                call    dim
                mov     dl, al
                mov     al, dh
                mov     ah, bl
                shr     ah, cl
                call    dim
                shl     al, cl
                or      al, dl
                stosb
                inc     bl
                jnz     .entry
                inc     bh
                cmp     bh, SHADE_LEVELS
                jne     .level
                restore ax, bx, cx, dx, di
                ret

; Raises the level of light in AL: as a fraction, level * (2 - level).
lift:           mov     ah, 2 * (SHADE_LEVELS - 1)
                sub     ah, al                  ; and on into dim

; Out: AL = AL * AH / full light, rounded.
dim:            mul     ah
                add     ax, SHADE_LEVELS / 2 - 1
                div     byte [full_light]
                ret

; Makes CX by CX texels at ES:DI, which has room for twice the full size. Call it first for SIDE,
; then for each half of that: it shrinks what it made before.
cavern_texels:  save    ax, bx, cx, dx, si, di, bp
                cmp     cx, SIDE
                je      .paint
                call    halve_texels
                jmp     .done
.paint:         call    map_cracks
                call    paint_cavern
.done:          restore ax, bx, cx, dx, si, di, bp
                ret

; Scatters some points, and gives each texel to the nearest: those are the stones. A crack runs
; where the nearest two are equally near. Notes each texel's tone and its distance from a crack.
map_cracks:     call    make_lengths
                mov     dh, 0                   ; DH = y
.row:           push    di
                mov     di, first_nearest
                mov     ax, REACH * REACH
                mov     cx, 2 * SIDE            ; and second_nearest
                rep stosw
                pop     di
                mov     si, stones
.stone:         call    offer_stone
                add     si, 3
                cmp     si, stones + 3 * STONES
                jne     .stone
                xor     si, si
.texel:         mov     bx, [second_nearest + si]
                mov     al, [lengths + bx]
                cmp     bx, 32 * 32             ; from here on, the length has a ninth bit
                sbb     ah, ah
                mov     bx, [first_nearest + si]
                sub     al, [lengths + bx]
                sbb     ah, 0
                not     ah
                or      al, ah                  ; at most 255
                mov     [di + CRACKS], al
                mov     al, [tones + si]
                mov     [di], al
                inc     di
                add     si, 2
                cmp     si, 2 * SIDE
                jne     .texel
                inc     dh
                xor     ax, ax
                call    report_row
                cmp     dh, SIDE
                jne     .row
                sub     di, SIDE * SIDE
                ret

; Fills `lengths` with the low byte of 8 * each number's square root, which it counts up.
make_lengths:   xor     bx, bx
                xor     cx, cx                  ; CX = the root
                mov     dx, -1                  ; DX = 64 * the number - (CX + 1)^2
.grow:          test    dx, dx
                js      .store
                inc     cx
                stc
                sbb     dx, cx
                sub     dx, cx
                jmp     .grow
.store:         mov     [lengths + bx], cl
                add     dx, 64
                inc     bx
                cmp     bx, REACH * REACH
                jbe     .grow
                ret

; Offers the stone at SI to the texels of row DH that are within its reach. Each keeps the two least
; squared distances. Doubled, a coordinate wraps with the byte, and so the texture has no seam.
offer_stone:    mov     al, [si + 1]
                sub     al, dh
                add     al, al
                sar     al, 1
                imul    al
                cmp     ax, REACH * REACH
                jae     .done
                push    si
                mov     bl, [si]
                sub     bl, REACH
                add     bl, bl
                mov     bh, 0                   ; BX = 2 * x
                mov     dl, [si + 2]
                add     ax, REACH * REACH       ; AX = the squared distance
                mov     si, 1 - 2 * REACH       ; SI = what the next texel adds to it
.texel:         cmp     ax, [second_nearest + bx]
                jae     .next
                mov     bp, ax
                cmp     ax, [first_nearest + bx]
                jae     .second
                mov     bp, [first_nearest + bx]
                mov     [first_nearest + bx], ax
                mov     [tones + bx], dl
.second:        mov     [second_nearest + bx], bp
.next:          add     ax, si
                add     si, 2
                add     bl, 2
                cmp     si, 2 * REACH
                jl      .texel
                pop     si
.done:          ret

; After every eighth row, shows the progress. In: DH = rows done, AX = rows done in earlier passes.
report_row:     test    dh, 7
                jnz     .done
                add     al, dh
                adc     ah, 0
                mov     cx, PROGRESS_STEPS
                call    show_progress
.done:          ret

paint_cavern:   call    make_heat
                mov     bx, (RIB_SLICES - 1) * SIDE
                mov     dx, (RIB_SLICES - 1) << 8
.height:        call    stone_light             ; only for the heights that it keeps
                inc     bx
                inc     dl
                jns     .height
                xor     bx, bx
                xor     dx, dx
.texel:         cmp     dh, RIB_SLICES
                jb      .rib
                call    lava_glow
                mov     bp, ax
                call    stone_light
                jmp     .mix
.rib:           call    lamp_glow
                mov     bp, ax
                call    steel_light
.mix:           call    add_grain
                mov     cl, 4
                shr     al, cl
                and     bp, 0F0h
                or      ax, bp
                mov     [di + bx], al
                inc     bx
                inc     dl
                jns     .texel                  ; up to SIDE
                mov     dl, 0
                inc     dh
                mov     ax, SIDE
                call    report_row
                cmp     dh, SIDE
                jne     .texel
                ret

; The lava runs hot and cool in slanting waves. Fills `heat` with its strength for each x + y.
make_heat:      xor     bx, bx
.entry:         mov     ah, bl
                add     ah, ah
                mov     al, 0
                call    sine
                mov     dx, 70 << (16 - SINE_BITS)
                imul    dx
                add     dl, 185
                mov     [heat + bx], dl
                inc     bl
                jnz     .entry
                ret

; The next four take BX = texel and DL, DH = its x, y, and give AX = 0 to 255, or thereabouts.

; Embossing: a slope that rises away from the camera faces it, and so is bright. The height is a
; bevel, a dome, and the same map, shrunk, as bumps. It is kept for the next row.
stone_light:    mov     ax, dx
                add     ax, dx
                add     ax, dx
                add     ah, dl
                sub     al, dh
                add     al, al
                and     ah, SIDE - 1
                shr     ax, 1
                mov     si, ax
                add     si, di
                mov     al, [si + CRACKS]
                mov     ah, 0
                mov     cl, 10
                div     cl                      ; the bumps
                mov     ch, [di + bx + CRACKS]
                mov     ah, ch
                mov     cl, 2
                shr     ah, cl                  ; the dome
                add     al, ah
                mov     ah, ch
                cmp     ah, BEVEL_WIDTH
                jbe     .slope
                mov     ah, BEVEL_WIDTH
.slope:         add     al, ah
                mov     si, dx
                and     si, SIDE - 1
                mov     cl, [heights + si]
                mov     [heights + si], al
                sub     al, cl
                sbb     ah, ah
                mov     si, ax
                add     si, si
                add     si, si
                add     si, ax                  ; 5 * the rise
                mov     al, [di + bx]           ; this stone's tone
                mov     ah, 0
                add     ax, si
                test    ah, ah
                jz      .groove
                call    clamp_to_byte
.groove:        cmp     ch, GROOVE_WIDTH
                jae     .done
                mul     ch
                mov     cl, GROOVE_WIDTH
                div     cl
                mov     ah, 0
.done:          ret

lava_glow:      xor     ax, ax
                mov     cl, [di + bx + CRACKS]
                cmp     cl, GLOW_WIDTH
                jae     .done
                push    dx
                mov     al, dl
                add     al, dh
                mov     si, ax
                mov     dl, [heat + si]
                mov     dh, 0
                mov     al, cl
                mul     al
                mov     cx, LAVA_WIDTH * LAVA_WIDTH
                call    fall_off
                pop     dx
.done:          ret

steel_light:    push    bx
                mov     bl, dh
                mov     bh, 0
                mov     al, [rib_profile + bx]
                mov     bl, dl
                add     bl, 2
                and     bl, PANEL_WIDTH - 1
                cmp     bl, joint_end - joint
                jae     .done
                add     al, [joint + bx]
.done:          mov     ah, 16
                imul    ah
                pop     bx
                ret

; A lamp is a short line, and its light falls with the distance from that.
lamp_glow:      push    dx
                mov     al, dl
                and     al, PANEL_WIDTH - 1
                mov     cx, 17 << 8 | PANEL_WIDTH - 1
                call    gap_squared
                mov     si, ax
                mov     al, dh
                mov     cx, 1 << 8 | 15
                call    gap_squared
                add     ax, si
                mov     dx, 255
                mov     cx, 34
                call    fall_off
                mul     al
                mov     al, ah
                pop     dx
                ret

; In: AL = a coordinate, CL = a middle, CH = a half length (both in half texels).
; Out: AX = the square of how far it lies outside.
gap_squared:    add     al, al
                sub     al, cl
                jns     .outside
                neg     al
.outside:       sub     al, ch
                jnc     .square
                mov     al, 0
.square:        mul     al
                ret

; Light at a squared distance AX from a source of strength DX: AX = DX * CX / (CX + AX).
fall_off:       xchg    ax, cx
                add     cx, ax
                mul     dx
                div     cx
                ret

; Adds 0 to 15 at random to AX. It roughens the surface, and hides the steps between colours.
add_grain:      mov     si, ax
                push    dx
                mov     ax, 25173
                mul     word [grain_seed]
                pop     dx
                inc     ax
                mov     [grain_seed], ax
                mov     cl, 12
                shr     ax, cl
                add     ax, si                  ; and on into clamp_to_byte

clamp_to_byte:  test    ah, ah
                jz      .done
                mov     ax, 0
                js      .done
                mov     al, 255
.done:          ret

; Shrinks the texels at DI to CX by CX: each is the mean of four, light and glow apart.
halve_texels:   mov     si, di
                mov     bx, cx
                shl     bx, 1                   ; BX = the old side
                mov     bp, cx
.row:           mov     cx, bx
                shr     cx, 1
.texel:         mov     dx, 0202h               ; DH = glow, DL = light; a half each, for rounding
                mov     al, [si + bx]
                call    add_halves
                lodsb
                call    add_halves
                mov     al, [si + bx]
                call    add_halves
                lodsb
                call    add_halves
                shr     dl, 1
                shr     dl, 1
                shl     dh, 1
                shl     dh, 1
                mov     al, dh
                and     al, 0F0h
                or      al, dl
                stosb
                loop    .texel
                add     si, bx
                dec     bp
                jnz     .row
                ret

add_halves:     aam     16                      ; AH = AL / 16, AL = the rest
                add     dx, ax
                ret

full_light:     db      SHADE_LEVELS - 1
full_share:     db      15 * 15
grain_seed:     dw      1

;                         x,   y, tone
stones:         db        8,  30,  96,    41,  38, 120,    70,  27, 104,   103,  41, 128
                db       22,  60, 124,    57,  66, 100,    84,  56, 116,   119,  68, 104
                db        5,  93, 112,    37,  88, 132,    76,  92, 120,   101,  84,  96
                db       20, 119, 104,    54, 113, 116,    88, 124, 100,   114, 110, 124

; The light on each row of the rib, and what the joint between two panels adds to it.
rib_profile:    db      1, 5, 11, 8, 7, 6, 6, 6, 6, 6, 6, 7, 7, 8, 10, 13, 15, 12, 9, 7, 6, 5, 7, 10
joint:          db      -1, -2, -5, 4, 1
joint_end:

;                       index, red, green, blue
cavern_keys:    db       0,  0,  0,  0
                db       3,  2,  4, 11
                db       7,  6, 18, 27
                db      11, 21, 40, 45
                db      15, 56, 63, 62
                db       0

glow_colours:   db       0,  0,  0,    5,  0,  0,   11,  1,  0,   16,  2,  0
                db      22,  3,  1,   29,  5,  0,   36,  8,  0,   43, 11,  0
                db      49, 15,  0,   54, 21,  1,   57, 27,  2,   59, 34,  3
                db      60, 41,  6,   62, 49, 14,   62, 56, 27,   63, 63, 46

                section .bss
                alignb  2
first_nearest:  resw    SIDE                    ; these three are for one row
second_nearest: resw    SIDE
tones:          resw    SIDE
lengths:        resb    REACH * REACH + 1
heights         equ     first_nearest           ; for painting, when the cracks are mapped
heat            equ     tones
                section .text
