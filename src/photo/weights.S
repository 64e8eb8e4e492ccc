/* tools/teach/run writes net.weights. */
	.section .rodata
	.globl net_weights, net_weights_end
	.hidden net_weights, net_weights_end
net_weights:
	.incbin WEIGHTS
net_weights_end:
	.section .note.GNU-stack, "", %progbits
