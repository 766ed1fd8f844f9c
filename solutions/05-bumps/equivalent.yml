'staircase_network: 50 -> 51 in k = 50': Any steepness from about 20 up is right.
'fit_blocks: 0.25 -> 0.5 in for k in (0.25, 0.5, 1, 2, 4, 8):': Another list of steepnesses that still reaches every stated RMSE.
'fit_blocks: 0.5 -> 1.0 in for k in (0.25, 0.5, 1, 2, 4, 8):': Another list of steepnesses that still reaches every stated RMSE.
'fit_blocks: 1 -> 0 in for k in (0.25, 0.5, 1, 2, 4, 8):': Another list of steepnesses that still reaches every stated RMSE.
'fit_blocks: 2 -> 3 in for k in (0.25, 0.5, 1, 2, 4, 8):': Another list of steepnesses that still reaches every stated RMSE.
'fit_blocks: 4 -> 5 in for k in (0.25, 0.5, 1, 2, 4, 8):': Another list of steepnesses that still reaches every stated RMSE.
'fit_blocks: 8 -> 9 in for k in (0.25, 0.5, 1, 2, 4, 8):': Another list of steepnesses that still reaches every stated RMSE.
'fit_blocks: 0 -> 1 in centres = x[0] + (np.arange(K) + 0.5) * (x[-1] - x[0]) / K': Other centres that still reach every stated RMSE.
'fit_blocks: np.arange(K) + 0.5 -> np.arange(K) - 0.5': Other centres that still reach every stated RMSE.
'fit_blocks: np.arange(K) + 0.5 -> np.arange(K)': Other centres that still reach every stated RMSE.
'fit_blocks: x[-1] - x[0] -> x[-1] + x[0]': Other centres that still reach every stated RMSE.
'fit_blocks: x[-1] - x[0] -> x[-1]': Other centres that still reach every stated RMSE.
'fit_blocks: np.ones -> np.zeros': Gentle sigmoids can stand in for the output bias, and every stated RMSE is still reached.
'fit_blocks: 0 -> 1 in centres = x[0] + (np.arange(K) + 0.5) * (x[-1] - x[0]) / K #2': Other centres that still reach every stated RMSE.
